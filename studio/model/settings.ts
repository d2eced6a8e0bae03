import { type Algorithm, type Diagonal, type Direction, diagonalRules, solvers } from 'mazewright';

export const MODES = ['watch', 'compare', 'walk', 'reveal'] as const;
export const MOST_RIVALS = 4;
export const LARGEST_UNIT = 64;
export const SLOWEST = -6;
export const FASTEST = 4;

/** In the order of their chain-code digits. */
export const DIRECTIONS: readonly Direction[] = [
  'east',
  'north-east',
  'north',
  'north-west',
  'west',
  'south-west',
  'south',
  'south-east',
];
export const DX: readonly number[] = [1, 1, 0, -1, -1, -1, 0, 1];
export const DY: readonly number[] = [0, -1, -1, -1, 0, 1, 1, 1];

/** What a link or an autosave holds beside the maze. Names and values are a stored format. */
export interface Settings {
  readonly mode: (typeof MODES)[number];
  readonly solver: Algorithm;
  /** The solvers that are compared. */
  readonly rivals: readonly Algorithm[];
  readonly layout: 'side-by-side' | 'overlaid';
  readonly diagonal: Diagonal;
  readonly seed: number;
  readonly heading: Direction | 'auto';
  readonly chainZero: Direction;
  /** The digit that stands for a wall in the text pane, and in files that are opened or exported. */
  readonly wallDigit: 0 | 1;
  readonly legend: string;
  /** Doublings of the usual speed of play. */
  readonly speed: number;
  /** Whether a player sees only the neighbouring cells, and a robot's board only what it has felt. */
  readonly fog: boolean;
  readonly nearest: boolean;
  readonly smooth: boolean;
  readonly within: number;
  readonly unitSize: number;
  /** 0 for no limit. */
  readonly maxCost: number;
}

export const DEFAULT_SETTINGS: Settings = {
  mode: 'watch',
  solver: 'bfs',
  rivals: ['bfs', 'dfs'],
  layout: 'side-by-side',
  diagonal: 'never',
  seed: 1,
  heading: 'auto',
  chainZero: 'east',
  wallDigit: 1,
  legend: '',
  speed: 0,
  fog: false,
  nearest: false,
  smooth: false,
  within: 0,
  unitSize: 1,
  maxCost: 0,
};

type Test = (value: unknown) => boolean;

const among =
  (choices: readonly unknown[]): Test =>
  (value) =>
    choices.includes(value);
const between =
  (least: number, most: number): Test =>
  (value) =>
    Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
const isSolver = among(solvers.map(({ name }) => name));

const TESTS: Record<keyof Settings, Test> = {
  mode: among(MODES),
  solver: isSolver,
  rivals: (value) => Array.isArray(value) && between(1, MOST_RIVALS)(value.length) && value.every(isSolver),
  layout: among(['side-by-side', 'overlaid']),
  diagonal: among(diagonalRules),
  seed: between(0, 2 ** 32 - 1),
  heading: among(['auto', ...DIRECTIONS]),
  chainZero: among(DIRECTIONS),
  wallDigit: among([0, 1]),
  legend: (value) => typeof value === 'string',
  speed: between(SLOWEST, FASTEST),
  fog: among([false, true]),
  nearest: among([false, true]),
  smooth: among([false, true]),
  within: (value) => typeof value === 'number' && value >= 0,
  unitSize: between(1, LARGEST_UNIT),
  maxCost: (value) => typeof value === 'number' && value >= 0,
};

/** Takes the stored values that this release knows; the rest keep their defaults. */
export function settingsFrom(stored: Readonly<Record<string, unknown>>): Settings {
  const known = Object.entries(TESTS).filter(([name, passes]) => passes(stored[name]));
  return { ...DEFAULT_SETTINGS, ...Object.fromEntries(known.map(([name]) => [name, stored[name]])) };
}
