/** Red, green, blue and alpha for each pixel, row by row, as in a canvas's ImageData. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** What a cell of a drawn maze was taken for. A small change of threshold would turn the uncertain ones. */
export const PASSAGE = 0;
export const UNCERTAIN_PASSAGE = 1;
export const UNCERTAIN_WALL = 2;
export const INK = 3;
export const OUTSIDE = 4;

/** Where the cells of a plane lie in a picture: the corner of the first, and the size of each, in pixels. */
export interface Placement {
  readonly left: number;
  readonly top: number;
  readonly stepX: number;
  readonly stepY: number;
}

/** The tiles of a map, and how many there are along each side. */
export interface Tiling extends Placement {
  readonly width: number;
  readonly height: number;
}

/** The picture that a drawn maze was read from, and how it was read. */
export interface MazePicture {
  readonly pixels: Pixels;
  /** The usual width of a passage, in pixels. */
  readonly corridor: number;
  /** How far from the paper's tone, from 0 to 255, a pixel had to be to count as wall. */
  readonly threshold: number;
  /** Whether the walls are lighter than the paper. */
  readonly isLightOnDark: boolean;
  /** @internal For each cell, `y * width + x`, one of the constants above. */
  readonly readings: Uint8Array;
  /** @internal The grey behind transparent pixels. */
  readonly backdrop: number;
  /** @internal If it was read as a map of tiles. */
  readonly tiling?: Tiling;
}
