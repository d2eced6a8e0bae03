// Draws the picture of docs/moves.md. Usage: node scripts/draw-moves.js
import { Grid, Maze, solveMaze } from 'mazewright';
import { saveMaze } from 'mazewright/node';

const rows = ['#...#.....#...#', '....#.~~..#...#', '..#.#.~~~.#.#..', '#.#.#..~..#...#', '#...#.....#...#'];
const grid = Grid.from(rows, {
  hex: 'odd-r',
  wrap: 'x',
  isWall: (tile) => tile === '#',
  cost: (tile) => (tile === '~' ? 3 : 1),
});
grid.addLink({ x: 12, y: 0 }, { x: 9, y: 2 }, { oneWay: true });
grid.setExits(13, 1, ['south-east']);
grid.setExits(8, 4, ['west']);
const maze = new Maze(grid, { start: { x: 3, y: 3 }, goals: [{ x: 5, y: 2 }] });
await saveMaze('docs/moves.png', maze, { routes: [solveMaze(maze)], cellSize: 36 });
