import type { Maze } from '../index.js';

/** The size of a maze, in the terms in which `generate` takes it. */
export function showSize({ frame, width, height, unit }: Maze): string {
  if (frame.kind !== 'shaped') return `${width}×${height} ${unit}`;
  return frame.shape === 'circle' ? `a circle of ${height} rings` : `${width}×${height} ${frame.shape} ${unit}`;
}
