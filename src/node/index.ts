export { solveBatch } from './batch.js';
export type { BatchAnswer, BatchOptions } from './batch-answer.js';
export { speakMms } from './mms.js';
export { namedFilesOf, wouldReplace } from './named-files.js';
export { readMaze, readPixels, readQueries } from './read.js';
export { type FileFormat, type FileWriter, fileWriters, formatOfFile, type SaveOptions, saveMaze } from './save.js';
export { type ProgramResult, scoreProgram } from './score-program.js';
export { writeWhole } from './write.js';
