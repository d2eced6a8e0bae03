import { MazeError, oneOf, rowNamed } from '../core/errors.js';
import { checkGridSize } from '../core/limits.js';
import { Random } from '../core/random.js';
import { Maze, spaceOf } from '../maze/maze.js';
import { analyzeSolution, type Solution } from '../maze/solution.js';
import { generateErrors } from '../messages/en/generate.js';
import type { Message } from '../messages/message.js';
import { quote } from '../messages/values.js';
import type { Frame } from '../shapes/frame.js';
import { type RoomShapeName, type RoomShapeRow, roomShapeNamed } from '../shapes/room-shapes.js';
import { shapeOf } from '../shapes/shapes.js';
import type { Observer } from './carver.js';
import { type EndPlacement, endPlacements, placeEnds } from './end-placement.js';
import { type GeneratorRow, type GeneratorSettings, generatorTable } from './generators.js';
import { maskedRooms } from './mask.js';
import { mazeShapes } from './maze-shapes.js';
import { squareNeighbours, tabulateNeighbours } from './neighbours.js';
import { type Difficulty, difficulties, type GenerateOptions } from './options.js';

export type GeneratedMaze = Maze & {
  readonly seed: number;
  /** What a user should know, such as that a part of the mask was left out. */
  readonly warnings?: readonly Message[];
};

/** The ranges of difficulty come from this many mazes of fixed seeds. Users keep seeds, so it must never change. */
const SAMPLES = 45;
const MOST_PLACES_SAMPLED = 250_000;
/** A door between shaped rooms is a link, which takes far more time and memory than a cell. */
const MOST_SHAPED_ROOMS = 250_000;
const MOST_SHAPED_ROOMS_SAMPLED = 10_000;

interface ScoreRange {
  readonly least: number;
  readonly most: number;
}

const ANY_SCORE: ScoreRange = { least: 0, most: Number.POSITIVE_INFINITY };

/** Checks one set of options, and then generates any number of mazes to it. */
export class MazeFactory {
  /** The rooms of each maze, or 0 if they are squares. */
  readonly shapedRooms: number;
  /** What a user should know of every maze that it makes. */
  private readonly warnings: readonly Message[];
  private readonly generator: GeneratorRow;
  private readonly settings: GeneratorSettings;
  private readonly frame: Frame;
  private readonly ends: EndPlacement;
  private readonly difficulty: Difficulty | undefined;
  private readonly onProgress: Observer['onProgress'];
  /** It takes a sample of mazes, and so is found only when it is needed. */
  private scores: ScoreRange | undefined;

  constructor(options: GenerateOptions) {
    this.generator = rowNamed('generator', options?.algorithm ?? 'backtracker', generatorTable);
    checkGridSize(options?.width, options?.height);
    const { width, height, density, solvable, braid, mask, difficulty } = options;
    const row = checkedShape(this.generator, options);
    if (this.generator.unit === 'rooms') checkGridSize(2 * width + 1, 2 * height + 1);
    checkSupported(this.generator, options);
    if (options.joinPieces && !mask) throw new MazeError('invalid-option', generateErrors.nothingToJoin());
    checkShare('density', density);
    checkShare('braid', braid);
    this.frame = row ? { kind: 'shaped', shape: row.name } : { kind: this.generator.unit };
    this.ends = oneOf('endPlacement', options.ends ?? row?.ends ?? 'corners', endPlacements);
    const shape = row && { ...row, neighbours: tabulateNeighbours(row, row.sizeFor?.(options) ?? options) };
    const neighbours = shape?.neighbours ?? squareNeighbours(options);
    const masked = mask === undefined ? undefined : maskedRooms(mask, neighbours, Boolean(options.joinPieces));
    this.warnings = masked?.warnings ?? [];
    this.settings = { width, height, density, solvable, braid, shape, rooms: masked?.rooms };
    this.shapedRooms = shape?.neighbours.rooms.reduce((sum, exists) => sum + exists, 0) ?? 0;
    this.difficulty = difficulty;
    this.onProgress = options.onProgress;
    if (difficulty !== undefined) checkDifficulty(difficulty, this.settings, this.shapedRooms);
  }

  generate(random: Random, observer: Observer = {}): Maze {
    const { frame } = this;
    const grid = this.generator.generate(this.settings, random, observer);
    const [start, goal] = placeEnds(shapeOf(frame).geometry(grid), this.ends);
    return new Maze(grid, { frame, start, goals: [goal] });
  }

  /** Gives a maze what its user is told of it. */
  finished(maze: Maze, seed: number): GeneratedMaze {
    const { warnings } = this;
    return Object.assign(maze, { seed }, warnings.length > 0 ? { warnings } : {});
  }

  /** Whether a maze with this solution is as difficult as was asked. */
  hasDifficulty({ difficulty }: Solution): boolean {
    this.scores ??= this.difficulty === undefined ? ANY_SCORE : this.scoresFor(this.difficulty);
    return difficulty >= this.scores.least && difficulty <= this.scores.most;
  }

  /** The lowest, middle or highest third of the scores of a sample. */
  private scoresFor(difficulty: Difficulty): ScoreRange {
    const scores: number[] = [];
    for (let seed = 0; seed < SAMPLES; seed++) {
      this.onProgress?.(seed / SAMPLES);
      scores.push(solutionOf(this.generate(new Random(seed))).difficulty);
    }
    scores.sort((a, b) => a - b);
    const third = SAMPLES / 3;
    if (difficulty === 'easy') return { ...ANY_SCORE, most: scores[third - 1] };
    if (difficulty === 'hard') return { ...ANY_SCORE, least: scores[2 * third] };
    return { least: scores[third], most: scores[2 * third - 1] };
  }
}

/** Undefined for plain squares. */
function checkedShape(generator: GeneratorRow, options: GenerateOptions): RoomShapeRow<RoomShapeName> | undefined {
  const shape = rowNamed('shape', options.shape ?? 'square', mazeShapes).name;
  const row = roomShapeNamed(shape);
  if (!row) return undefined;
  if (!generator.options.includes('shape')) {
    const generators = generatorsWith('shape');
    throw new MazeError(
      'invalid-option',
      generateErrors.needsSquares({ generator: generator.name, shape, generators }),
    );
  }
  if (options.mask && row.hasRings) throw new MazeError('invalid-option', generateErrors.noMask({ shape }));
  if (!row.hasRings && options.width * options.height > MOST_SHAPED_ROOMS) {
    throw new MazeError('too-large', generateErrors.tooLargeForShape({ shape }));
  }
  return row;
}

function checkDifficulty(difficulty: Difficulty, { width, height }: GeneratorSettings, shapedRooms: number): void {
  oneOf('difficulty', difficulty, difficulties);
  if (shapedRooms > MOST_SHAPED_ROOMS_SAMPLED) {
    throw new MazeError('too-large', generateErrors.tooLargeForShapedDifficulty());
  }
  if (width * height > MOST_PLACES_SAMPLED) throw new MazeError('too-large', generateErrors.tooLargeForDifficulty());
}

function generatorsWith(option: string): string[] {
  return generatorTable.filter((row) => row.options.includes(option)).map(({ name }) => name);
}

function checkSupported(generator: GeneratorRow, options: GenerateOptions): void {
  for (const option of ['density', 'solvable', 'braid', 'mask', 'ends', 'difficulty'] as const) {
    if (options[option] === undefined || generator.options.includes(option)) continue;
    const generators = generatorsWith(option);
    const refusal = generateErrors.unsupportedOption({ generator: generator.name, option, generators });
    throw new MazeError('invalid-option', refusal);
  }
}

function checkShare(option: string, given: number | undefined): void {
  const share = given ?? 0;
  if (typeof share === 'number' && share >= 0 && share <= 1) return;
  throw new MazeError('invalid-option', generateErrors.badShare({ option, value: quote(share) }));
}

/** A generated maze that takes a difficulty always has a solution. */
export function solutionOf(maze: Maze): Solution {
  return analyzeSolution(maze, spaceOf(maze), maze.start ?? maze.goals[0], maze.goals) as Solution;
}
