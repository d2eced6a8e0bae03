// A program written for the release 2827ea4. It must never be edited to suit a later release: its answers, and that
// release's exports, are frozen in test/fixtures/released-2827ea4.json.
import { readFileSync } from 'node:fs';

const at = (x, y) => ({ x, y });
const round = (value) => (typeof value === 'number' ? Number(value.toFixed(6)) : value);
const trail = (points) => [...points].map(({ x, y }) => `${x},${y}`).join(' ');
/** Of several equally cheap routes, any may be given. */
const brief = ({ status, start, goal, cost }) => [status, trail([start, goal]), round(cost)].join(' ');
const exact = (route) =>
  [brief(route), route.algorithm, route.visited, (route.walk ?? route.path).chainCode()].join(' ');

const NARROW_AND_WIDE = [
  [0, 0, 0, 0, 0],
  [0, 0, 1, 0, 0],
  [0, 0, 0, 0, 0],
  [0, 0, 0, 0, 0],
];

function refusal(action) {
  try {
    action();
    return 'accepted';
  } catch ({ name, code, line, column }) {
    return [name, code, line, column].join(' ').trim();
  }
}

function classroom({ parseMaze, solveMaze, stepMap, findRegions, findEnds, inspectMaze, Trace }) {
  const steps = parseMaze(readFileSync('examples/steps.in'));
  const eight = parseMaze(readFileSync('examples/eight.txt'));
  const trace = new Trace();
  const classics = ['bfs', 'dfs', 'random-dfs', 'track-left', 'track-right', 'bug2', 'tremaux', 'pledge', 'flood'];
  return {
    bfs: exact(solveMaze(steps, { algorithm: 'bfs', trace })),
    trace: [trace.length, trace.at(3), trace.at(-1)],
    stepMap: [...stepMap(steps).rows()].map((row) => row.join()),
    regions: findRegions(steps.grid).sizes,
    ends: findEnds(steps),
    figures: inspectMaze(steps),
    eight: classics.map((algorithm) => exact(solveMaze(eight, { algorithm, diagonal: 'always', seed: 7 }))),
  };
}

async function game({ generateMaze, Grid, Pathfinder, solve, createSearch }) {
  const { grid, start, goals } = generateMaze({ algorithm: 'caves', width: 48, height: 32, seed: 3 });
  const [goal] = goals;
  const answers = {};
  for (const diagonal of ['never', 'no-corners', 'one-corner', 'always']) {
    const map = grid.clone();
    const finder = new Pathfinder(map, { diagonal });
    const ask = () =>
      [
        finder.find(start, goal),
        finder.find(start, goal, { within: 4 }),
        finder.find(start, at(47, 0), { nearest: true }),
        finder.find(start, goal, { maxCost: 9 }),
        finder.find(at(0, 0), goal),
      ].map(brief);
    const unprepared = ask();
    const { method } = finder.prepare();
    const prepared = [method, finder.isPrepared, ...ask()];
    for (let y = 0; y < map.height; y++) map.setCost(24, y, 2.5);
    const edited = [finder.isPrepared, ...ask(), brief(await finder.findAsync(start, goal))];
    const around = [round(finder.field(goal).costAt(start.x, start.y)), finder.range(start, 6).length];
    answers[diagonal] = { unprepared, prepared, edited, around, sees: finder.canSee(start, goal) };
  }
  const search = createSearch(grid, start, goal, { algorithm: 'dijkstra' });
  const sliced = [search.run(5) === undefined, brief(search.run())];
  const moves = [];
  const walked = solve(grid, start, goal, { algorithm: 'bug2', onMove: (_to, direction) => moves.push(direction) });
  const large = solve(Grid.from(NARROW_AND_WIDE), at(0, 0), at(3, 0), { unitSize: 2 });
  return { ...answers, sliced, walked: [brief(walked), walked.path.length, moves.length], large: brief(large) };
}

async function puzzles(main, formats, render) {
  const { generateMaze, formatMaze, formatLosses, parseMaze, solveMaze, runMouse, createRobot } = main;
  const maze = generateMaze({ algorithm: 'wilson', width: 6, height: 4, seed: 5, braid: 0.3 });
  const route = solveMaze(maze, { algorithm: 'bfs' });
  const reopened = await formats.loadMaze(new TextEncoder().encode(formatMaze(maze, 'json')));
  return {
    thin: formatMaze(maze, 'thin').split('\n'),
    json: JSON.stringify(JSON.parse(formatMaze(reopened, 'json'))),
    losses: formatLosses(maze, 'matrix'),
    marks: trail([maze.start, ...maze.goals, maze.toPoint(maze.goals[0])]),
    route: JSON.stringify(route),
    waypoints: trail(route.path.waypoints()),
    drawing: render.drawText(maze, { routes: [route] }).split('\n'),
    mouse: runMouse(parseMaze(readFileSync('examples/mouse.txt'), { micromouse: true })),
    robot: createRobot('track-left', { heading: 'east' }).next(['south', 'east']),
  };
}

function mistakes({ Grid, Maze, MazeError, parseMaze, solve, solveMaze, generateMaze }) {
  const grid = new Grid(3, 3);
  const rooms = generateMaze({ width: 2, height: 2, seed: 1 });
  return [
    () => new Grid(0, 3),
    () => Grid.from([[0], [0, 1]]),
    () => grid.setCost(0, 0, -1),
    () => solve(grid, at(3, 0), at(0, 0)),
    () => solve(grid, [0, 0], at(0, 0)),
    () => solve(grid, at(0, 0), at(1, 1), { algorithm: 'best' }),
    () => solve(grid, at(0, 0), at(1, 1), { algorithm: 'dfs', maxCost: 2 }),
    () => solve(grid, at(0, 0), at(1, 1), { colour: 'red' }),
    () => solveMaze(rooms, { diagonal: 'always' }),
    () => solveMaze(new Maze(grid, { frame: { kind: 'pixels', scale: 1 } })),
    () => parseMaze('S.S\n..G'),
    () => parseMaze(''),
    () => {
      throw new MazeError('bad-syntax', 'of my own', { line: 4, column: 2 });
    },
  ].map(refusal);
}

/** `entries` has the modules `main`, `formats`, `render` and `node`. */
export async function answers({ main, formats, render }) {
  const all = {
    classroom: classroom(main),
    game: await game(main),
    puzzles: await puzzles(main, formats, render),
    mistakes: mistakes(main),
  };
  return JSON.parse(JSON.stringify(all));
}

/** Every export, every member of an exported class, and every row of an exported table, by name. */
export function exportedNames(entries) {
  const names = [];
  for (const [entry, module] of Object.entries(entries)) {
    for (const [name, value] of Object.entries(module)) {
      names.push(`${entry}: ${name}`);
      if (Array.isArray(value)) names.push(...value.map((row) => `${entry}: ${name}[${row.name ?? row}]`));
      if (!/^[A-Z]/.test(name)) continue;
      names.push(...Object.getOwnPropertyNames(value).map((member) => `${entry}: ${name}.${member}`));
      names.push(...Object.getOwnPropertyNames(value.prototype).map((member) => `${entry}: ${name}#${member}`));
    }
  }
  return names.sort();
}
