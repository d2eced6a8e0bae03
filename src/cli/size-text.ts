import { type Maze, mazeShapes } from '../index.js';

export function hasRings(shape: string | undefined): boolean {
  return mazeShapes.some(({ name, unit }) => name === shape && unit === 'rings');
}

/** The size of a maze, in the terms in which `generate` takes it. */
export function showSize({ frame, width, height, unit }: Maze): string {
  if (frame.kind !== 'shaped') return `${width}×${height} ${unit}`;
  return hasRings(frame.shape) ? `a ${frame.shape} of ${height} rings` : `${width}×${height} ${frame.shape} ${unit}`;
}
