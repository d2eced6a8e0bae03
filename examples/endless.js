// Tracks through a maze of a million by a million cells that exists only as a function.
// Usage: node examples/endless.js [MOVES]
import { createRobot } from 'mazewright';

const SIDE = 1_000_000;

/** A perfect maze: by a hash of its position, each cell opens either north or east. */
function opensEast(x, y) {
  if (x === SIDE - 1 || y === 0) return x < SIDE - 1;
  const mixed = Math.imul(Math.imul(x, 0x9e3779b1) ^ y ^ (y << 13), 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) < 0;
}

const robot = createRobot('track-left', { start: { x: SIDE / 2, y: SIDE / 2 }, heading: 'north' });

function isOpen(side) {
  const { x, y } = robot.position;
  if (side === 'east') return opensEast(x, y);
  if (side === 'west') return x > 0 && opensEast(x - 1, y);
  if (side === 'north') return y > 0 && !opensEast(x, y);
  return y < SIDE - 1 && !opensEast(x, y + 1);
}

const moves = Number(process.argv[2] ?? 1_000_000);
const began = performance.now();
for (let move = 0; move < moves; move++) robot.next(isOpen);
const rate = moves / (performance.now() - began) / 1000;
const megabytes = (process.resourceUsage().maxRSS * 1024) / 1e6;
console.log(`${robot.status} at ${robot.position.x},${robot.position.y} after ${moves} moves`);
console.log(`${rate.toFixed(1)} million moves a second, ${megabytes.toFixed(0)} MB for the whole process`);
