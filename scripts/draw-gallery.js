// Draws the pictures of docs/generators.md. Usage: node scripts/draw-gallery.js
import { mkdirSync } from 'node:fs';
import { generateMaze, generators } from 'mazewright';
import { saveMaze } from 'mazewright/node';

mkdirSync('docs/gallery', { recursive: true });
for (const { name, unit } of generators) {
  const [side, cellSize] = unit === 'rooms' ? [18, 10] : [50, 4];
  const maze = generateMaze({ algorithm: name, width: side, height: side, seed: 1 });
  await saveMaze(`docs/gallery/${name}.png`, maze, { cellSize, ends: { goals: [] } });
}
