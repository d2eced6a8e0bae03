import { MazeError } from '../../core/errors.js';
import type { Route } from '../../core/route.js';
import { Maze } from '../../maze/maze.js';
import { worksheetErrors } from '../../messages/en/pages.js';
import { Layout, type PictureOptions, photoUnder, VECTOR_CELL_SIZE } from '../layout.js';
import { checkedLook, type Look } from '../look.js';
import { composePicture } from '../picture.js';
import { ANSWER_STYLE, composePuzzle } from '../puzzle.js';
import type { Picture, Shape } from '../shapes.js';
import { checkLabels, withLabels } from './labels.js';
import { checkPrintable } from './limits.js';
import type { Puzzle, WorksheetOptions } from './options.js';
import { StepExercise } from './step-exercise.js';

/** One puzzle of a set, checked, and ready to be drawn with or without its answer. */
export class Exercise {
  readonly puzzle: Puzzle;
  readonly number: number;
  /** The maze, with the ends of the route as its marks. */
  private readonly maze: Maze;
  private readonly answer: Route;
  private readonly options: WorksheetOptions;
  private readonly stepExercise: StepExercise | undefined;

  constructor(puzzle: Puzzle, number: number, options: WorksheetOptions) {
    const { maze, route } = puzzle;
    checkPrintable(maze);
    if (!route) throw new MazeError('invalid-option', worksheetErrors.noAnswer({ number }));
    if (options.labels) checkLabels(maze, number);
    this.puzzle = puzzle;
    this.number = number;
    this.options = options;
    this.maze = new Maze(maze.grid, { ...maze, start: maze.toCell(route.start), goals: [maze.toCell(route.goal)] });
    this.stepExercise = options.stepMap ? new StepExercise(this.maze, number) : undefined;
    this.answer = { ...(this.stepExercise?.route ?? route), algorithm: ANSWER_STYLE };
  }

  /** Null without a route, and in a picture, where a step is only a pixel. */
  get steps(): number | null {
    return this.maze.frame.kind === 'pixels' ? null : this.answer.steps;
  }

  picture(showsAnswer: boolean): Picture {
    const look = checkedLook(this.options);
    const picture = this.drawing(showsAnswer, look);
    return look.background ? withBackdrop(picture, look.background) : picture;
  }

  private drawing(showsAnswer: boolean, look: Look): Picture {
    const { maze, stepExercise } = this;
    const { labels, base = 0 } = this.options;
    const answer = showsAnswer ? this.answer : undefined;
    const routes = answer && [answer];
    if (photoUnder(maze) && !labels && !stepExercise) return composePicture(maze, { ...look, routes });
    // An arrow would run into the labels, so these ends are discs.
    if (!labels && !stepExercise) return composePuzzle(maze, answer, look);
    const scene: PictureOptions = { ...look, cellSize: VECTOR_CELL_SIZE, routes };
    const picture = stepExercise ? stepExercise.picture(scene) : composePicture(maze, scene);
    return labels ? withLabels(picture, maze, new Layout(maze, scene), base) : picture;
  }
}

/** Carries the background on under the arrows and labels, which reach beyond the picture. */
function withBackdrop(picture: Picture, color: string): Picture {
  const { width, height, bleed = 0 } = picture;
  function* shapes(): Iterable<Shape> {
    yield { kind: 'boxes', color, boxes: [[-bleed, -bleed, width + 2 * bleed, height + 2 * bleed]] };
    yield* picture.shapes;
  }
  return { ...picture, shapes: shapes() };
}
