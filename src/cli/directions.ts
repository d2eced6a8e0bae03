import type { Direction, Maze, Path } from '../index.js';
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

/** A route as instructions. Without a heading, the first one says which way to face. */
export function directionsOf({ frame }: Maze, path: Path, heading?: Direction): string[] {
  const instructions: string[] = [];
  let facing = heading === undefined ? undefined : DIRECTIONS.indexOf(heading);
  for (const { direction, steps } of straightRuns(path)) {
    if (facing === undefined) instructions.push(`face ${DIRECTIONS[direction]}`);
    else if (direction !== facing) instructions.push(TURNS[(direction - facing) & 7]);
    const length = direction % 2 === 1 ? steps * Math.SQRT2 : steps;
    const distance = frame.kind === 'metres' ? `${showCost(length * frame.resolution)} m` : steps;
    instructions.push(`forward ${distance}`);
    facing = direction;
  }
  return instructions;
}

function* straightRuns(path: Path): Iterable<{ direction: number; steps: number }> {
  const code = path.chainCode();
  let first = 0;
  while (first < code.length) {
    let end = first + 1;
    while (code[end] === code[first]) end++;
    yield { direction: Number(code[first]), steps: end - first };
    first = end;
  }
}
