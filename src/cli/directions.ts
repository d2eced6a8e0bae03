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
  const words: string[] = [];
  const code = path.chainCode();
  let facing = heading === undefined ? undefined : DIRECTIONS.indexOf(heading);
  for (let first = 0, end = 1; first < code.length; first = end++) {
    while (code[end] === code[first]) end++;
    const direction = Number(code[first]);
    if (direction !== facing)
      words.push(facing === undefined ? `face ${DIRECTIONS[direction]}` : TURNS[(direction - facing) & 7]);
    const length = (end - first) * (direction % 2 === 1 ? Math.SQRT2 : 1);
    words.push(frame.kind === 'metres' ? `forward ${showCost(length * frame.resolution)} m` : `forward ${end - first}`);
    facing = direction;
  }
  return words;
}
