import { type GenerateOptions, type GeneratorName, generateMaze, generators, type Message } from 'mazewright';
import { geometryOfUnit } from '../geometry/geometry.js';
import { type MazeDocument, toDocument } from '../model/document.js';
import { checkShapedRooms, checkStudioSize } from '../model/limits.js';
import type { ProgressListener } from './protocol.js';

export interface GenerateResult {
  readonly doc: MazeDocument;
  readonly warnings: readonly Message[];
}

export function generatorNameOf({ algorithm = 'backtracker' }: GenerateOptions): GeneratorName {
  return algorithm;
}

/** Refuses at once what is plainly too large. The rooms of a circle or a silhouette are counted when they are made. */
function checkSize(options: GenerateOptions): void {
  const { shape = 'square', width, height, mask } = options;
  if (shape !== 'square' && !mask) checkShapedRooms(width * height);
  const generator = generators.find(({ name }) => name === generatorNameOf(options));
  checkStudioSize(geometryOfUnit(generator?.unit ?? 'cells').sizeInCells(options));
}

export function generate(options: GenerateOptions, onProgress: ProgressListener): GenerateResult {
  checkSize(options);
  const maze = generateMaze({ ...options, onProgress });
  return { doc: toDocument(maze), warnings: maze.warnings ?? [] };
}
