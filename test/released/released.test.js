import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import * as formats from '../../src/formats/index.js';
import * as main from '../../src/index.js';
import * as node from '../../src/node/index.js';
import * as render from '../../src/render/index.js';
import { answers, exportedNames } from './program.js';

const entries = { main, formats, render, node };
const released = JSON.parse(readFileSync('test/fixtures/released-2827ea4.json', 'utf8'));

it('gives a program written for 2827ea4 the same answers', async () => {
  expect(await answers(entries)).toEqual(released.answers);
});

it('keeps every export of 2827ea4', () => {
  const names = exportedNames(entries);
  expect(released.exports.filter((name) => !names.includes(name))).toEqual([]);
});
