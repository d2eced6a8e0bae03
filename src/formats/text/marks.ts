import { MazeError, type TextPlace } from '../../core/errors.js';
import { type Point, samePoint } from '../../core/point.js';
import { symbolErrors } from '../../messages/en/formats/symbols.js';
import { START } from './legend.js';

/** Collects the start and the goals that a text marks. */
export class Marks {
  start: Point | undefined;
  readonly goals: Point[] = [];
  private startPlace: (() => TextPlace) | undefined;

  /** `place` is only worked out if it is needed for a message. */
  add(meaning: number, point: Point, place: () => TextPlace): void {
    if (meaning !== START) this.goals.push(point);
    else if (!this.start || !this.startPlace) {
      this.start = point;
      this.startPlace = place;
    } else if (!samePoint(this.start, point)) {
      const { line, column } = this.startPlace();

      throw new MazeError('two-starts', symbolErrors.secondStart({ line, column }), place());
    }
  }
}
