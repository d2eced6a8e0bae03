export { readMaze } from './read.js';
export { type FileFormat, formatOfFile, type SaveOptions, saveMaze } from './save.js';
