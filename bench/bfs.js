import { Grid, generateMaze, solve } from 'mazewright';
import PF from 'pathfinding';
import { figure, medianTimes, printTable, verify } from './measure.js';

const SIDE = 700;

export default function benchBfs() {
  const maps = {
    open: new Grid(SIDE, SIDE),
    '20% walls': generateMaze({ algorithm: 'noise', width: SIDE, height: SIDE, density: 0.2, solvable: true, seed: 1 })
      .grid,
  };
  const rows = Object.entries(maps).map(([name, grid]) => {
    const run = () => solve(grid, { x: 0, y: 0 }, { x: SIDE - 1, y: SIDE - 1 }, { algorithm: 'bfs' });
    const { steps } = run();
    const walls = grid.toFlat();
    const matrix = Array.from({ length: SIDE }, (_, y) => [...walls.subarray(y * SIDE, (y + 1) * SIDE)]);
    const finder = new PF.BreadthFirstFinder();
    const [theirs, ours] = medianTimes([
      {
        setUp: () => new PF.Grid(matrix),
        work: (fresh) => verify(finder.findPath(0, 0, SIDE - 1, SIDE - 1, fresh).length === steps + 1, name),
      },
      { work: run },
    ]);
    return [name, `${figure(theirs)} ms`, `${figure(ours)} ms`, `${figure(theirs / ours)}×`];
  });
  printTable('Breadth-first search across 700×700', ['Map', 'PathFinding.js', 'Mazewright', 'Ratio'], rows);
}
