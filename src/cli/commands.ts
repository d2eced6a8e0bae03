import type { Command } from 'commander';
import { addBatch } from './batch.js';
import { addCheck } from './check.js';
import { addCompare } from './compare.js';
import { addConvert } from './convert.js';
import { addCount } from './count.js';
import { addGenerate } from './generate.js';
import { addInspect } from './inspect.js';
import { addMouse } from './mouse.js';
import { withNotation } from './notation.js';
import { addSolve } from './solve.js';
import { addStudio } from './studio.js';
import { addWorksheets } from './worksheets.js';

/** Each adds one command to the program, in the order of the help. */
export const commands: readonly ((program: Command) => void)[] = [
  withNotation(addSolve),
  withNotation(addCompare),
  withNotation(addCount),
  withNotation(addCheck),
  addGenerate,
  withNotation(addConvert),
  withNotation(addInspect),
  addBatch,
  withNotation(addWorksheets),
  addMouse,
  withNotation(addStudio),
];
