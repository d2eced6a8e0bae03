export { type InspectOptions, inspectMaze, type MazeFigures } from './analyze/inspect.js';
export type { Direction } from './core/directions.js';
export { MazeError, type MazeErrorCode } from './core/errors.js';
export type { Frame } from './core/frame.js';
export { Grid } from './core/grid.js';
export { type EndSource, Maze, type MazeOptions, type MazeSource } from './core/maze.js';
export { type Diagonal, diagonalRules } from './core/moves.js';
export type { Path } from './core/path.js';
export type { MazePicture, Pixels } from './core/pixels.js';
export type { Point } from './core/point.js';
export type { Route, Status, StepMap } from './core/route.js';
export { Trace, type TraceEvent } from './core/trace.js';
export {
  type FormatName,
  type FormatOptions,
  formatLosses,
  formatMaze,
  type MazeFormat,
  mazeFormats,
} from './formats/formats.js';
export { type ParseOptions, parseMaze } from './formats/parse.js';
export { parseQueries, type RouteQuery } from './formats/queries.js';
export type { Legend } from './formats/text/legend.js';
export {
  type Difficulty,
  type GeneratedMaze,
  type GenerateOptions,
  generateMaze,
  type MazeRows,
  streamEller,
} from './generate/generate.js';
export { type GeneratorName, generators, type MazeGenerator } from './generate/generators.js';
export { generatePuzzles, type PuzzleOptions } from './generate/puzzles.js';
export type { MouseOptions, MouseReport } from './mouse/mouse.js';
export { type MouseFigures, type MouseResult, runMouse } from './mouse/run.js';
export { createRobot, type NavigatorName, type OpenSides, type Robot, type RobotOptions } from './robot/navigators.js';
export { type EndOptions, type Ends, findEnds } from './search/ends.js';
export type { Field, Reachable } from './search/field.js';
export { findRegions, type RegionOptions, type Regions } from './search/regions.js';
export type { Solution } from './search/solution.js';
export { type StepMapOptions, stepMap } from './search/step-map.js';
export { explainRoute } from './solve/explain.js';
export { createMazeSearch, type SolveMazeOptions, solveMaze } from './solve/maze-search.js';
export type { FindOptions, SolveOptions } from './solve/options.js';
export { type AsyncOptions, Pathfinder, type Preparation } from './solve/pathfinder.js';
export { createSearch, type Search, solve } from './solve/search.js';
export { type Algorithm, type Solver, solvers } from './solve/solvers.js';
