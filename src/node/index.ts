export { solveBatch } from './batch.js';
export type { BatchAnswer, BatchOptions } from './batch-answer.js';
export { type ProgramResult, scoreProgram, speakMms } from './mms.js';
export { readMaze, readPixels, readQueries } from './read.js';
export { type FileFormat, formatOfFile, type SaveOptions, saveMaze } from './save.js';
export { writeWhole } from './write.js';
