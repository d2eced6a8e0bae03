import { turn } from '../../core/directions.js';
import type { Point } from '../../core/point.js';
import { WALL } from '../text/legend.js';
import { Board } from './board.js';
import { type DecodedChunk, decodeChunks, GID_MASK } from './chunks.js';
import { buildFences, type Segment, segmentsOf } from './fences.js';
import { figuresOf } from './figures.js';
import { fillOutline } from './fill.js';
import type { Lattice } from './lattice.js';
import type { Layer } from './layers.js';
import type { TileLegend } from './legend.js';
import type { MapObject } from './objects.js';
import type { Tile } from './tilesets.js';
import { extentOf, plus, type Rectangle, times } from './vectors.js';

export interface LevelLayer extends Layer {
  /** Everything in such a layer is a wall. If a map has none, what collides is. */
  readonly isWalls: boolean;
  readonly objects: readonly MapObject[];
}

/** A map, once it is known where its walls come from. */
export interface Level {
  readonly lattice: Lattice;
  readonly bounds: Rectangle;
  readonly layers: readonly LevelLayer[];
  readonly tiles: ReadonlyMap<number, Tile>;
  readonly legend: TileLegend;
}

/** Lays the tiles and objects of a level on a board, and keeps count of what a user should be told. */
export class Builder {
  readonly board: Board;
  /** The layers in which something collides, beside a layer of walls. */
  readonly ignoredLayers = new Set<Layer>();
  /** How many objects that should be walls cover no tile. */
  ignoredObjects = 0;
  hasZeroCosts = false;
  hasCostsByDirection = false;
  readonly #legend: TileLegend;
  readonly #tiles: Level['tiles'];
  readonly #hasWallLayer: boolean;
  readonly #fences: Segment[][] = [];

  constructor({ lattice, bounds, layers, tiles, legend }: Level) {
    this.#legend = legend;
    this.#tiles = tiles;
    this.#hasWallLayer = layers.some(({ isWalls }) => isWalls);
    const tilesHaveMeanings = tiles.size > 0 || !legend.isEmpty;
    // Decoding first refuses a map that claims more tiles than it holds before its grid is allocated.
    const chunksByLayer = layers.map((layer) => (layer.isWalls || tilesHaveMeanings ? decodeChunks(layer) : []));
    this.board = new Board(lattice, bounds);
    for (const [index, layer] of layers.entries()) {
      for (const chunk of chunksByLayer[index]) this.#layChunk(layer, chunk);
      for (const object of layer.objects) {
        if (layer.isWalls || (object.isSolid && this.#collisionsCount(layer))) this.#layObject(layer, object);
      }
    }
    buildFences(this.board, this.#fences.flat());
  }

  /** Whether something that collides in this layer is a wall. If it is not, that is noted. */
  #collisionsCount(layer: Layer): boolean {
    if (this.#hasWallLayer) this.ignoredLayers.add(layer);
    return !this.#hasWallLayer;
  }

  #layChunk(layer: LevelLayer, { x, y, width, gids }: DecodedChunk): void {
    const move = this.board.lattice.mover(layer.offset);
    for (let index = 0; index < gids.length; index++) {
      const gid = gids[index] & GID_MASK;
      if (gid === 0) continue;
      const point = move({ x: x + (index % width), y: y + Math.floor(index / width) });
      if (!this.board.has(point)) continue;
      const meaning = this.#legend.meaningOf(gid);
      if (meaning === undefined) this.#layTile(layer, point, this.#tiles.get(gid));
      else if (meaning === WALL) this.board.setWall(point);
      else this.board.setCost(point, meaning);
    }
  }

  #layTile(layer: LevelLayer, point: Point, tile: Tile | undefined): void {
    const isOneSided = tile !== undefined && !tile.isSolid && tile.closedSides.length > 0;
    const isWall = layer.isWalls ? !isOneSided : tile?.isSolid && this.#collisionsCount(layer);
    if (isWall) this.board.setWall(point);
    if (isWall || !tile) return;
    for (const side of tile.closedSides) this.#closeEntry(point, side);
    if (tile.hasCostsByDirection) this.hasCostsByDirection = true;
    if (tile.cost === 0) this.hasZeroCosts = true;
    if (tile.cost !== undefined) this.board.setCost(point, tile.cost || 1);
  }

  /** As in grid-engine, the tile can still be left through that side. */
  #closeEntry(point: Point, side: number): void {
    const { board } = this;
    if (board.directions.includes(side)) board.closeExit(board.beside(point, side), turn(side, 4));
  }

  #layObject(layer: LevelLayer, object: MapObject): void {
    const { board } = this;
    for (const { points, isLine } of figuresOf(object, layer.offset, board.lattice, layer.isWalls)) {
      if (isLine) this.#fences.push(segmentsOf(points));
      else if (fillOutline(board, points)) continue;
      else if (object.image) this.#blockMiddle(points);
      else this.ignoredObjects++;
    }
  }

  /** A tile that collides blocks a whole tile in a tile layer, however small its shape, and so it does as an object. */
  #blockMiddle(outline: readonly Point[]): void {
    const { lattice } = this.board;
    const { min, max } = extentOf(outline);
    this.board.setWall(lattice.tileOf(lattice.nearestNode(times(plus(min, max), 0.5))));
  }
}
