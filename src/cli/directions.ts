import type { Direction, HexLayout, Maze, Path, Point } from '../index.js';
import { jumpsOf } from './jumps.js';
import { showPoint } from './notation.js';
import { DIRECTIONS } from './solver-flags.js';
import { showCost } from './terminal.js';

/** By eighths of a circle to the left. */
const TURNS = [
  '',
  'bear left',
  'turn left',
  'turn sharp left',
  'turn around',
  'turn sharp right',
  'turn right',
  'bear right',
];

/** The angle of each direction, counter-clockwise from east, between hexagons in shifted rows and in shifted columns. */
const HEX_ANGLES = { r: [0, 60, 90, 120, 180, 240, 270, 300], q: [0, 30, 90, 150, 180, 210, 270, 330] };

/** Steps in one direction, or the one step through a link, which has none. */
interface Run {
  readonly direction: number | undefined;
  /** The steps before it. */
  readonly first: number;
  readonly steps: number;
}

/** A route as instructions. At a start without a heading, and after a link, they say which way to face. */
export function directionsOf(maze: Maze, path: Path, heading?: Direction): string[] {
  const jumps = jumpsOf(maze, path);
  const instructions: string[] = [];
  let facing = heading === undefined ? undefined : DIRECTIONS.indexOf(heading);
  for (const { direction, first, steps } of runsOf(path)) {
    if (direction === undefined) {
      instructions.push(`take the link to ${showPoint(path.at(first + 1) as Point)}`);
    } else {
      if (facing === undefined) instructions.push(`face ${DIRECTIONS[direction]}`);
      else if (direction !== facing) instructions.push(turnBetween(facing, direction, maze.grid.hex));
      const crossesSeam = jumps.size > 0 && Array.from({ length: steps }).some((_, step) => jumps.has(first + step));
      instructions.push(`forward ${distanceOf(maze, direction, steps)}${crossesSeam ? ' across the edge' : ''}`);
    }
    facing = direction;
  }
  return instructions;
}

function turnBetween(from: number, to: number, hex: HexLayout | undefined): string {
  if (!hex) return TURNS[(to - from) & 7];
  const angles = hex.endsWith('r') ? HEX_ANGLES.r : HEX_ANGLES.q;
  const toTheLeft = (angles[to] - angles[from] + 360) % 360;
  if (toTheLeft === 180) return 'turn around';
  return toTheLeft < 180 ? `turn left ${toTheLeft}°` : `turn right ${360 - toTheLeft}°`;
}

function distanceOf({ frame, grid }: Maze, direction: number, steps: number): string {
  if (frame.kind !== 'metres') return String(steps);
  const length = direction % 2 === 1 && !grid.hex ? steps * Math.SQRT2 : steps;
  return `${showCost(length * frame.resolution)} m`;
}

function* runsOf(path: Path): Iterable<Run> {
  const code = path.chainCode();
  let first = 0;
  while (first < code.length) {
    const isLink = code[first] === '*';
    let end = first + 1;
    while (!isLink && code[end] === code[first]) end++;
    yield { direction: isLink ? undefined : Number(code[first]), first, steps: end - first };
    first = end;
  }
}
