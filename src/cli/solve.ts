import type { Command } from 'commander';
import {
  type Algorithm,
  diagnoseRoute,
  type Ends,
  findEnds,
  Maze,
  type Point,
  type Route,
  solveMaze,
  solvers,
  stepMap,
  Trace,
} from '../index.js';
import { writeWhole } from '../node/index.js';
import { drawText } from '../render/index.js';
import { parseName } from './arguments.js';
import { directionsOf } from './directions.js';
import { examples, solverHelp } from './help.js';
import { addEndOptions, addReadOptions, FILE_HELP, openMaze, type ReadFlags, showEnds } from './input.js';
import { addPictureOptions, checkOutput, isMazeFormat, type PictureFlags, writeOutput } from './output.js';
import { printLine, routeJson } from './route-json.js';
import { addGameOptions, addSolverOptions, refuseIfBlocked, type SolverFlags, solveOptions } from './solver-flags.js';
import { count, note, print, screen, showCost, UsageError } from './terminal.js';
import { say } from './wording.js';

interface Flags extends ReadFlags, SolverFlags, PictureFlags {
  algorithm?: Algorithm;
  distances?: boolean;
  heat?: boolean;
  json?: boolean;
  waypoints?: boolean;
  directions?: boolean;
  output?: string;
}

const LONGEST_CHAIN_CODE_SHOWN = 2000;

export function addSolve(program: Command): void {
  const command = program.command('solve').description('find a route and show it').argument('<file>', FILE_HELP);
  addEndOptions(command);
  command.option('-a, --algorithm <name>', 'the solver, from the list below (default: auto)', parseName);
  addSolverOptions(command);
  addGameOptions(command);
  addReadOptions(command);
  command
    .optionsGroup('Output:')
    .option('--distances', 'number each cell with its steps from the start')
    .option('--heat', 'colour each cell by its steps from the start')
    .option('--json', 'print one JSON object instead of the drawing')
    .option('--directions', 'give the route as turn-by-turn instructions')
    .option('--waypoints', 'list the ends and turns of the route')
    .option(
      '-o, --output <file>',
      'write a picture (.svg, .png), an animation (.gif), the waypoints (.csv), or the maze with these ends',
    );
  addPictureOptions(command);
  command
    .optionsGroup('Options:')
    .addHelpText('after', solverHelp())
    .addHelpText(
      'after',
      examples([
        ['solve maze.txt', 'the cheapest route between the marked or usual ends'],
        ['solve maze.txt --algorithm bfs --distances -o steps.png', 'a picture of the step map'],
        ['solve maze.txt --from 0,0 --to row=6,col=4 --json', 'your own ends, for a program'],
        ['solve maze.txt --algorithm track-left --diagonal always', 'eight-direction tracking, with its chain code'],
      ]),
    )
    .action(run);
}

async function run(file: string, flags: Flags): Promise<void> {
  const { output, style, cellSize, chainZero } = flags;
  if (output === '-') throw new UsageError('-o takes a file name; without it the result goes to standard output');
  const format = output === undefined ? undefined : checkOutput(output, file);
  const maze = await openMaze(file, flags);
  const options = { ...solveOptions(flags), algorithm: flags.algorithm };
  const ends = findEnds(maze, options);
  const trace = format === 'gif' ? new Trace() : undefined;
  const route = solveMaze(maze, { ...options, trace });
  refuseIfBlocked(maze, route, options);

  const steps =
    flags.distances || flags.heat ? stepMap(maze, { from: ends.start, diagonal: flags.diagonal }) : undefined;
  const numbers = flags.distances ? steps : undefined;
  const scene = { routes: [route], ends, numbers, heat: flags.heat ? steps : undefined };
  const waypoints = (): readonly Point[] => route.smoothed ?? route.path.waypoints();
  if (output !== undefined && format === 'csv') {
    await writeWhole(output, ['x,y\n', ...waypoints().map(({ x, y }) => `${x},${y}\n`)]);
  } else if (output !== undefined && format !== undefined) {
    await writeOutput(output, isMazeFormat(format) ? withEnds(maze, ends) : maze, {
      ...scene,
      trace,
      format: checkOutput(output, file, undefined, maze),
      style,
      cellSize,
      paper: flags.paper,
    });
    if (trace?.truncated) note(`note: The GIF shows only the first ${count(trace.length, 'events')} of the run.`);
    if (isMazeFormat(format)) note(`note: ${output} holds the maze without the route; use .svg or .png, or --json.`);
  }

  process.exitCode = route.status === 'found' ? 0 : 1;
  const listed = flags.waypoints || flags.smooth ? waypoints() : undefined;
  const directions = flags.directions ? directionsOf(maze, route.path, flags.heading) : undefined;
  if (flags.json) {
    await printLine(routeJson(maze, ends, route, { chainZero, distances: numbers, waypoints: listed, directions }));
  } else {
    const drawing = output === undefined ? drawText(maze, { ...scene, ...screen() }) : '';
    await print(`${drawing ?? ''}${summary(maze, ends, route)}\n${chainCodeLine(route, flags)}`);
    if (directions?.length) await print(`${directions.join(', ')}\n`);
    if (listed?.length) await print(`waypoints: ${listed.map(({ x, y }) => `${x},${y}`).join(' ')}\n`);
    if (drawing === undefined) note('note: The maze is too large to draw here; -o route.png makes a picture.');
  }
  for (const message of diagnoseRoute(maze, route, options)) note(`${message.severity}: ${say(message)}`);
}

function withEnds(maze: Maze, { start, goals }: Ends): Maze {
  return new Maze(maze.grid, { ...maze, start: maze.toCell(start), goals: goals.map((goal) => maze.toCell(goal)) });
}

function summary(maze: Maze, ends: Ends, route: Route): string {
  const { status, steps, cost, seed } = route;
  const solver = seed === undefined ? route.algorithm : `${route.algorithm} (seed ${seed})`;
  const visited = `${count(route.visited, maze.unit)} visited`;
  if (steps === null || cost === null) {
    return `${solver}: ${status === 'looped' ? 'looped on the way' : 'no route'} ${showEnds(ends)}; ${visited}`;
  }
  const amount = maze.frame.kind === 'metres' ? `${showCost(cost)} m` : `cost ${showCost(cost)}`;
  const price = cost === steps || maze.picture ? '' : `, ${amount},`;
  const [end] = route.path.waypoints().slice(-1);
  const isShort = end.x !== route.goal.x || end.y !== route.goal.y;
  const stop = isShort
    ? `, stopping at ${end.x},${end.y}${status === 'partial' ? ', which is as near as it can get' : ''}`
    : '';
  return `${solver}: ${count(steps, 'steps')}${price} ${showEnds(ends, route.goal)}${stop}; ${visited}`;
}

function chainCodeLine({ algorithm, path, steps }: Route, { chainZero }: Flags): string {
  const isWalk = solvers.some(({ name, sees }) => name === algorithm && sees === 'neighbours');
  if (!steps || !(isWalk || chainZero)) return '';
  const code = steps > LONGEST_CHAIN_CODE_SHOWN ? 'too long to show; --json has it' : path.chainCode(chainZero);
  return `chain code (0 is ${chainZero ?? 'east'}): ${code}\n`;
}
