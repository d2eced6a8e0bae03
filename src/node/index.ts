export { solveBatch } from './batch.js';
export type { BatchAnswer, BatchOptions } from './batch-answer.js';
export { speakMms } from './mms.js';
export { readMaze, readPixels, readQueries } from './read.js';
export { type FileFormat, formatOfFile, type SaveOptions, saveMaze } from './save.js';
export { type ProgramResult, scoreProgram } from './score-program.js';
export { writeWhole } from './write.js';
