import { Raster } from './raster.js';
import type { Shape } from './shapes.js';

/** Shapes that are painted once, as if on clear film, to be laid over any number of pictures. */
export class Transparency {
  /** The shapes on black and on white. By as much as the two differ, what is behind shows through. */
  private readonly onBlack: Uint8Array;
  private readonly onWhite: Uint8Array;

  constructor(width: number, height: number, shapes: () => Iterable<Shape>) {
    [this.onBlack, this.onWhite] = [0, 255].map((backdrop) => {
      const raster = new Raster(width, height);
      raster.data.fill(backdrop);
      for (const shape of shapes()) raster.paint(shape);
      return raster.data;
    });
  }

  layOver({ data }: Raster): void {
    const { onBlack, onWhite } = this;
    for (let at = 0; at < data.length; at++) {
      data[at] = onBlack[at] + Math.round(((onWhite[at] - onBlack[at]) * data[at]) / 255);
    }
  }
}
