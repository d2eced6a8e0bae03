// Draws the pictures of docs/generators.md. Usage: node scripts/draw-gallery.js
import { mkdirSync } from 'node:fs';
import { generateMaze, generators, mazeShapes, solveMaze } from 'mazewright';
import { saveMaze } from 'mazewright/node';

mkdirSync('docs/gallery', { recursive: true });
for (const { name, unit } of generators) {
  const [side, cellSize] = unit === 'rooms' ? [18, 10] : [50, 4];
  const maze = generateMaze({ algorithm: name, width: side, height: side, seed: 1 });
  await saveMaze(`docs/gallery/${name}.png`, maze, { cellSize, ends: { goals: [] } });
}

const SHAPE_SIZES = { hex: [12, 14], triangle: [19, 11], circle: [7, 7], weave: [10, 10] };
for (const { name } of mazeShapes.filter((shape) => shape.name in SHAPE_SIZES)) {
  const [width, height] = SHAPE_SIZES[name];
  const maze = generateMaze({ shape: name, width, height, seed: 1 });
  await saveMaze(`docs/gallery/${name}.png`, maze, { cellSize: 24, routes: [solveMaze(maze)] });
}
