// Draws walls that run in any direction in a terminal, with the dots of Braille.
import type { Point } from '../core/point.js';
import { type Edge, pointAlong } from '../shapes/curves.js';
import type { ShapedRooms } from '../shapes/rooms/shaped-rooms.js';
import type { PlaceWriter, TextWalls } from './text-walls.js';

/** A character has two dots across and four down, which makes them about square. These are their bits, row by row. */
const DOT_BITS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];
const FIRST_BRAILLE = 0x2800;
/** The dots across a passage, beside those that its text takes. */
const SPARE_DOTS = 6;

export function dottedWalls(shape: ShapedRooms, numberWidth: number): TextWalls {
  const placeWidth = Math.max(1, numberWidth);
  const passage = 2 * placeWidth + SPARE_DOTS;
  const projection = shape.project(passage, 0);
  const width = Math.ceil(projection.bounds[2] / 2);
  const height = Math.ceil(projection.bounds[3] / 4);

  function lines(place: PlaceWriter): string[] {
    const dots = new Uint8Array(width * height);
    for (const edge of projection.wallEdges()) {
      for (const { x, y } of dotsAlong(edge, 4 * passage))
        dots[(y >> 2) * width + (x >> 1)] |= DOT_BITS[2 * (y & 3) + (x & 1)];
    }
    const characters = Array.from(dots, (bits) => (bits === 0 ? ' ' : String.fromCharCode(FIRST_BRAILLE + bits)));
    for (const room of shape.openRooms()) {
      const text = place(room.x, room.y);
      if (text.trim() === '') continue;
      const { x, y } = projection.centreOf(shape.cellOf(room));
      const first = (y >> 2) * width + Math.round((x - placeWidth) / 2);
      characters.fill('', first, first + placeWidth);
      characters[first] = text;
    }
    return Array.from({ length: height }, (_, row) => characters.slice(row * width, (row + 1) * width).join(''));
  }
  return { width, height, placeWidth, alignNumber: (number) => number.trim().padStart(placeWidth), lines };
}

function dotsAlong(edge: Edge, count: number): Point[] {
  return Array.from({ length: count + 1 }, (_, index) => pointAlong(edge, index / count));
}
