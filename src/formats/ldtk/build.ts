import { MazeError } from '../../core/errors.js';
import { Grid } from '../../core/grid.js';
import { isInside, type Point, samePoint } from '../../core/point.js';
import { ldtkErrors } from '../../messages/en/formats/ldtk.js';
import { GOAL, OPEN, START, WALL } from '../text/legend.js';
import { isPassage, PassageMarks } from '../text/passage-marks.js';
import { cellUnder, type Layer, type Values } from './layers.js';
import type { ValueMeanings } from './values.js';

export interface WallLayer extends Layer {
  /** Row by row. */
  readonly values: Values;
  readonly meanings: ValueMeanings;
}

/** Lays the layers of walls on a grid, and collects the ends that the legend marks. */
export class Builder {
  /** The layer with the smallest cells, which are the cells of the grid. */
  readonly base: Layer;
  readonly grid: Grid;
  start: Point | undefined;
  readonly goals: Point[] = [];
  readonly #passages: PassageMarks;

  constructor(layers: readonly WallLayer[]) {
    this.base = layers.reduce((finest, layer) => (layer.cellSize < finest.cellSize ? layer : finest));
    this.grid = new Grid(this.base.width, this.base.height);
    this.#passages = new PassageMarks(this.grid);
    // LDtk lists layers from the top down, and the top one's cost should win.
    for (const layer of layers.toReversed()) this.#layLayer(layer);
    this.#passages.linkPortals();
  }

  #layLayer(layer: WallLayer): void {
    const { base } = this;
    for (let y = 0; y < base.height; y++) {
      for (let x = 0; x < base.width; x++) {
        const own = layer === base ? { x, y } : cellUnder({ x, y }, base, layer);
        if (!isInside(layer, own.x, own.y)) continue;
        const value = layer.values[own.y * layer.width + own.x];
        const meaning = layer.meanings.of(value);
        if (meaning === WALL) this.grid.setWall(x, y);
        else if (isPassage(meaning)) this.#passages.add(meaning, String(value), { x, y }, () => undefined);
        else if (meaning !== OPEN) this.#mark({ x, y }, meaning);
      }
    }
  }

  #mark(cell: Point, meaning: number): void {
    if (meaning === START) this.#markStart(cell);
    else if (meaning === GOAL) this.goals.push(cell);
    else this.grid.setCost(cell.x, cell.y, meaning);
  }

  #markStart(cell: Point): void {
    this.start ??= cell;
    if (samePoint(this.start, cell)) return;
    throw new MazeError('two-starts', ldtkErrors.secondStart({ first: this.start, second: cell }));
  }
}
