import { defineMessages, type Speaker } from '../message.js';
import type { ValueParam } from '../values.js';

export const puzzleErrors = /* @__PURE__ */ defineMessages('puzzles', 'error', {
  badCount: ({ value, most }: ValueParam & { most: number }) => `a set has from 1 to ${most} mazes, not ${value}`,
  tooLarge: ({ side }: { side: number }) => `a maze over ${side} on a side is too fine to print in a set`,
  tooFew: ({ count }: { count: number }) =>
    `there are not ${count} different mazes of one length at this size; make them larger, or fewer`,
});

export const worksheetErrors = /* @__PURE__ */ defineMessages('worksheet', 'error', {
  badPerPage: ({ value }: ValueParam) => `a page holds 1, 2, 4 or 6 mazes, not ${value}`,
  badFont: () => 'the font cannot be read; give one TrueType or OpenType font, and not a collection',
  builtInFontLacks: ({ characters }: { characters: string }, say: Speaker) =>
    `the built-in font lacks the characters ${characters} of the title; give a font that has them with ${say.option('font')}`,
  givenFontLacks: ({ characters }: { characters: string }) =>
    `the given font lacks the characters ${characters} of the title; choose another`,
});

/** The words that are printed on a worksheet. */
export const pageWords = /* @__PURE__ */ defineMessages('page', 'note', {
  title: () => 'Mazes',
  name: () => `Name ${'_'.repeat(30)}`,
  answers: () => 'Answers',
  maze: ({ number }: { number: number }) => `Maze ${number}`,
  seed: ({ seed }: { seed: number }) => `seed ${seed}`,
  steps: ({ steps }: { steps: number | null }) => `${steps} steps`,
  stepsAndSeed: ({ steps, seed }: { steps: number | null; seed: number }) => `${steps} steps, seed ${seed}`,
});
