import { type Algorithm, type Diagonal, type Direction, diagonalRules, solvers } from 'mazewright';
import { DIRECTIONS } from './grid.js';

export const MODES = ['watch', 'compare', 'walk', 'reveal'] as const;
export const MAX_COMPARED_SOLVERS = 4;
export const MAX_UNIT_SIZE = 64;
export const MAX_SEED = 2 ** 32 - 1;
export const MIN_SPEED = -6;
export const MAX_SPEED = 4;

/** What a link or an autosave holds beside the maze. The names and values are a stored format, and cannot change. */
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

type Validator = (value: unknown) => boolean;

function oneOf(choices: readonly unknown[]): Validator {
  return (value) => choices.includes(value);
}

function integerIn(min: number, max: number): Validator {
  return (value) => typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;
}

const isSolver = oneOf(solvers.map(({ name }) => name));
const isBoolean = oneOf([false, true]);

function isSolverList(value: unknown): boolean {
  return Array.isArray(value) && value.length >= 1 && value.length <= MAX_COMPARED_SOLVERS && value.every(isSolver);
}

function isNonNegative(value: unknown): boolean {
  return typeof value === 'number' && value >= 0;
}

const VALIDATORS: Readonly<Record<keyof Settings, Validator>> = {
  mode: oneOf(MODES),
  solver: isSolver,
  rivals: isSolverList,
  layout: oneOf(['side-by-side', 'overlaid']),
  diagonal: oneOf(diagonalRules),
  seed: integerIn(0, MAX_SEED),
  heading: oneOf(['auto', ...DIRECTIONS]),
  chainZero: oneOf(DIRECTIONS),
  wallDigit: oneOf([0, 1]),
  legend: (value) => typeof value === 'string',
  speed: integerIn(MIN_SPEED, MAX_SPEED),
  fog: isBoolean,
  nearest: isBoolean,
  smooth: isBoolean,
  within: isNonNegative,
  unitSize: integerIn(1, MAX_UNIT_SIZE),
  maxCost: isNonNegative,
};

/** Takes the stored values that this release knows; the rest keep their defaults. */
export function settingsFrom(stored: Readonly<Record<string, unknown>>): Settings {
  const valid: Record<string, unknown> = {};
  for (const [name, isValid] of Object.entries(VALIDATORS)) {
    if (isValid(stored[name])) valid[name] = stored[name];
  }
  return { ...DEFAULT_SETTINGS, ...valid };
}
