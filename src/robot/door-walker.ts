// Walkers for rooms with any number of sides. They have no compass, and know only the order of the sides round a room.
import type { Engine, Outcome, SearchProblem } from '../core/engine.js';
import { LINK } from '../core/path.js';
import type { Status } from '../core/route.js';
import { pathOfSteps } from '../core/steps.js';
import { MOVE } from '../core/trace.js';
import { CycleDetector } from './cycle-detector.js';
import type { Verdict } from './navigator.js';

interface FeltSide {
  readonly direction: number;
  /** The cell of the room that its door leads to; undefined for a wall. */
  readonly beyond: number | undefined;
}

export interface DoorProblem extends SearchProblem {
  /** Clockwise. */
  sidesOf(room: number): readonly FeltSide[];
  /** The direction of the side by which the start is entered, if that is known. */
  readonly entrance: number | undefined;
}

/** Chooses the side by which to leave a room. `isOpen` has an entry for each side, and `entry` is one of them. */
export type DoorChooser = (room: number, isOpen: readonly boolean[], entry: number) => number | Verdict;

/** The sides of a room in the order in which a hand meets them, ending with `entry`. */
function sidesAfter(entry: number, count: number, hand: 'left' | 'right'): number[] {
  const sense = hand === 'left' ? 1 : -1;
  return Array.from({ length: count }, (_, index) => (entry + count + sense * (index + 1)) % count);
}

/** Tracking. Its whole state is a room and the side that it came in by, so meeting one again means that it circles. */
export function handOnWall(hand: 'left' | 'right'): DoorChooser {
  const cycles = new CycleDetector();
  return (room, isOpen, entry) => {
    if (cycles.isRepeat(room, 0, entry)) return 'looped';
    return sidesAfter(entry, isOpen.length, hand).find((side) => isOpen[side]) ?? 'looped';
  };
}

/** Trémaux's method, with the rules of `Tremaux`. */
export function markedPassages(): DoorChooser {
  const marksByRoom = new Map<number, number[]>();
  return (room, isOpen, entry) => {
    const isKnown = marksByRoom.has(room);
    const marks = marksByRoom.get(room) ?? isOpen.map(() => 0);
    const isStart = marksByRoom.size === 0;
    marksByRoom.set(room, marks);
    if (!isStart) marks[entry]++;
    const doors = sidesAfter(entry, isOpen.length, 'left').filter((side) => isOpen[side]);
    const mustTurnBack = isKnown && marks[entry] === 1;
    const onward = doors.find((side) => marks[side] === 0) ?? doors.find((side) => marks[side] === 1);
    const exit = mustTurnBack ? entry : onward;
    if (exit === undefined) return 'unreachable';
    marks[exit]++;
    return exit;
  };
}

/** Makes the moves that a chooser asks for, and stops it at a goal. */
export class DoorWalker implements Engine {
  private readonly problem: DoorProblem;
  private readonly choose: DoorChooser;
  private readonly walk: number[];

  constructor(problem: DoorProblem, choose: DoorChooser) {
    this.problem = problem;
    this.choose = choose;
    this.walk = [problem.start];
  }

  get visited(): number {
    return this.walk.length;
  }

  advance(budget: number): Outcome | undefined {
    const { goals, sidesOf, trace } = this.problem;
    // The walker stands in the last room of `walk`, and came from the one before.
    for (let left = budget; left > 0; left--) {
      const room = this.walk[this.walk.length - 1];
      if (goals.has(room)) return this.finish('found');
      const sides = sidesOf(room);
      const exit = this.choose(
        room,
        sides.map(({ beyond }) => beyond !== undefined),
        this.entryAmong(sides),
      );
      if (typeof exit === 'string') return this.finish(exit);
      const { beyond, direction } = sides[exit];
      this.walk.push(beyond as number);
      trace?.record(MOVE, beyond as number, direction);
    }
    return undefined;
  }

  /** At the start it stands with its back to the entrance, or else to a wall. */
  private entryAmong(sides: readonly FeltSide[]): number {
    const { entrance } = this.problem;
    const before = this.walk.at(-2);
    const isByEntrance = before === undefined && entrance !== undefined;
    const entry = sides.findIndex(({ direction, beyond }) =>
      isByEntrance ? direction === entrance : beyond === before,
    );
    return Math.max(0, entry);
  }

  private finish(status: Status): Outcome {
    const headings = this.walk.slice(1).map(() => LINK);
    return { status, path: pathOfSteps(this.problem.space, { cells: this.walk, headings }) };
  }
}
