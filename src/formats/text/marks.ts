import { MazeError, type TextPlace } from '../../core/errors.js';
import { type Point, samePoint } from '../../core/point.js';
import { symbolErrors } from '../../messages/en/formats/symbols.js';
import { START } from './legend.js';

/** Collects the start and the goals that a text marks. */
export class Marks {
  readonly goals: Point[] = [];
  #start: { readonly point: Point; readonly place: () => TextPlace } | undefined;

  get start(): Point | undefined {
    return this.#start?.point;
  }

  /** `place` is only worked out if it is needed for a message. */
  add(meaning: number, point: Point, place: () => TextPlace): void {
    if (meaning !== START) {
      this.goals.push(point);
      return;
    }
    this.#start ??= { point, place };
    if (samePoint(this.#start.point, point)) return;
    const { line, column } = this.#start.place();
    throw new MazeError('two-starts', symbolErrors.secondStart({ line, column }), place());
  }
}
