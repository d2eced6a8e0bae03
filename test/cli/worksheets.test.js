import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { workspace } from '../support/cli.js';
import { readPdf } from '../support/pdf.js';

const { run, path } = workspace();

async function pagesOf(flags) {
  expect(run(`worksheets ${flags} -o out.pdf`)).toMatchObject({ status: 0 });
  return readPdf(readFileSync(path('out.pdf')));
}

it('gives a seed the mazes that it has always had', async () => {
  const [{ words }] = await pagesOf('--count 7 --seed 1 --per-page 2');
  expect(words.slice(2)).toEqual([
    ...['Maze 1', 'seed 125227', 'Maze 2', 'seed 557214'],
    'mazewright generate --size 15x15 --seed SEED',
  ]);
});

it('prints what makes each maze again', async () => {
  const pages = await pagesOf('--count 5 --size 6x8 --last-size 14x12 --difficulty rising --braid 0.2 --seed 3');
  const stated = pages[5].words
    .join()
    .match(/\d+(?= steps)/g)
    .map(Number);
  const remade = pages.slice(0, 5).map(({ words }) => {
    const values = words
      .find((text) => /seed \d/.test(text))
      .replace('seed ', '')
      .split(', ');
    const command = words.at(-1).replace(/[A-Z]+/g, () => values.shift());
    run(`${command.replace('mazewright ', '')} -o again.json`);
    return JSON.parse(run('solve again.json --json').stdout).steps;
  });
  expect(remade).toEqual(stated);
});

it.each([
  ['--no-name --no-footer', ['Mazes', 'Maze 1', expect.stringMatching(/^easy, seed \d+$/)]],
  ['--no-seeds --last-size 6', ['Mazes', 'Name', 'Maze 1', 'easy']],
  ['--no-seeds --footer ©Me --page-numbers', ['Mazes', 'Name', 'Maze 1', 'easy', '©Me', '1']],
])('%s', async (flags, words) => {
  expect((await pagesOf(`--count 3 --size 5 --difficulty rising --seed 1 ${flags}`))[0].words).toEqual(words);
});

it('takes paper and margins in every command that writes a PDF', async () => {
  run('solve examples/courtyard.txt --paper 6×9" --margin 1in -o one.pdf');
  const [single] = await readPdf(readFileSync(path('one.pdf')));
  const [first] = await pagesOf('--count 1 --paper 6×9" --margin 1in --gutter 0.5in');
  expect([single.width, single.ink.left, first.height, first.ink.right].map(Math.round)).toEqual([432, 72, 648, 360]);
  expect(first.ink.left).toBeGreaterThan(107.9);
});

describe('maze files', () => {
  writeFileSync(path('named.txt'), 'The old mill\n\nS.#\n#..\n#.G\n');
  writeFileSync(path('shut.txt'), 'S#\n#G\n');
  writeFileSync(path('maze.pdf'), 'S.G\n');

  it('are printed in order, with their titles', async () => {
    const [{ words }] = await pagesOf('examples/steps.in named.txt --per-page 2');
    expect(words).toEqual(['Mazes', 'Name', 'Maze 1', '2. The old mill']);
    expect((await pagesOf('named.txt --no-maze-titles'))[0].words).toContain('Maze 1');
  });

  it('take ends, moves and a base', async () => {
    const [blank, filled] = await pagesOf(
      'shut.txt --diagonal always --from 2,2 --to 1,1 --base 1 --labels --step-map',
    );
    expect(blank.words.slice(-4)).toEqual(['1', '2', '1', '2']);
    expect(filled.words.slice(2, 6)).toEqual(['Maze 1', '1 step', '1', '0']);
  });

  it('may be pictures, which are printed as they are', async () => {
    run('generate --size 6 --seed 1 -o drawn.png');
    const [puzzle, answer] = await pagesOf('drawn.png');
    expect([/ Do\n/.test(puzzle.content), answer.words.join()]).toEqual([true, 'Mazes,Answers,Maze 1,G,S']);
    expect(run('worksheets drawn.png --labels -o no.pdf').stderr).toMatch(/a picture.*--labels.*--lattice/);
  });

  it.each([
    ['named.txt shut.txt -o no.pdf', 1, /^error: shut.txt: no route/m],
    ['named.txt --from 9,9 -o no.pdf', 2, /named.txt: .*9,9/],
    ['named.txt --size 9 -o no.pdf', 2, /--size is for generating/],
    ['named.txt --count 2 -o no.pdf', 2, /--count is for generating/],
    ['--from 3,3 -o no.pdf', 2, /--from is for reading/],
    ['--count 2 --title My Maze Book -o no.pdf', 2, /"Maze" is taken for a maze file/],
    ['--wall-color white -o no.pdf', 2, /colour of the background/],
    ['--wall-width 0.3mm -o no.pdf', 2, /share of a passage/],
    ['--wall 0 -o no.pdf', 2, /--wall is for reading/],
    ['named.txt maze.pdf -o maze.pdf', 2, /is the input/],
    ['--paper 6x9 -o no.pdf', 2, /with its unit/],
    ['--count 500 --size 100 --margin 9in -o no.pdf', 2, /smaller --margin/],
  ])('worksheets %s is refused', (args, status, reason) => {
    expect(run(`worksheets ${args}`)).toMatchObject({ status, stderr: expect.stringMatching(reason) });
    expect(() => readFileSync(path('no.pdf'))).toThrow();
  });
});
