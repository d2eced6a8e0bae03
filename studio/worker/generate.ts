import { type GenerateOptions, type GeneratorName, generateMaze, generators } from 'mazewright';
import { geometryOfUnit } from '../geometry/geometry.js';
import { checkStudioSize, type MazeDocument, toDocument } from '../model/document.js';
import type { ProgressListener } from './protocol.js';

export function generatorNameOf({ algorithm = 'backtracker' }: GenerateOptions): GeneratorName {
  return algorithm;
}

export function generate(options: GenerateOptions, onProgress: ProgressListener): MazeDocument {
  const generator = generators.find(({ name }) => name === generatorNameOf(options));
  const geometry = geometryOfUnit(generator?.unit ?? 'cells');
  checkStudioSize(geometry.sizeInCells(options));
  return toDocument(generateMaze({ ...options, onProgress }));
}
