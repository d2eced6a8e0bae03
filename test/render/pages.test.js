import { describe, expect, it } from 'vitest';
import { generateMaze, Maze, parseMaze, solveMaze } from '../../src/index.js';
import { drawPdf, drawWorksheets, paperSize } from '../../src/render/index.js';
import { errorOf } from '../support/maps.js';
import { readPdf } from '../support/pdf.js';

const puzzleOf = (maze, more) => ({ maze, route: solveMaze(maze), ...more });
const puzzles = [1, 2, 3, 4, 5, 6, 7].map((seed) => puzzleOf(generateMaze({ width: 4 + seed, height: 7, seed })));
const pagesOf = async (options, set = puzzles) => readPdf(await drawWorksheets(set, options));
const refusal = (code, pattern) => ({ code, message: expect.stringMatching(pattern) });

describe('paper', () => {
  it.each([
    [['6x9in', '6 x 9 in', '6×9"', '6" X 9"', '6in x 9in', '6 by 9 inches', '6×9″', '432x648pt'], 432, 648],
    [['Letter', '8.5x11in', '8½ x 11 in', '8 1/2x11in'], 612, 792],
    [['A5', '148x210mm', '14.8 × 21 cm', '14,8x21cm'], 419.53, 595.28],
    [['a4', '21cm x 297mm'], 595.28, 841.89],
  ])('%j', (spellings, width, height) => {
    for (const paper of spellings) expect(paperSize(paper), paper).toEqual({ width, height });
  });

  it.each(['6x9', 'a9', '', '6in', '6x9x2in', '6x9ft', '-6x9in', '0x9in', '1x9in', '6x999in', '6/0x9in', 7, null])(
    'is not %j',
    (paper) => expect(errorOf(() => paperSize(paper))).toMatchObject(refusal('invalid-option', /paper/)),
  );

  it('and its margin serve a single maze too', async () => {
    const [{ width, height, ink }] = await readPdf(await drawPdf(puzzles[6].maze, { paper: '6x9in', margin: '1in' }));
    expect([width, height, ink.left, ink.top, ink.right].map(Math.round)).toEqual([432, 648, 72, 72, 360]);
  });

  it.each([
    [{ margin: '12' }, /`margin` is a length with its unit/],
    [{ gutter: '-1in' }, /`gutter` is a length/],
    [{ paper: '4x6in', margin: '1.6in' }, /margins leave less than an inch/],
    [{ paper: '4x6in', gutter: '3in' }, /`gutter`/],
    [{ paper: '3x4in', perPage: 6 }, /6 mazes .* `perPage`/],
    [{ paper: '3x4in', answersPerPage: 6 }, /`answersPerPage`/],
    [{ paper: '3x3in', footer: 'word '.repeat(190) }, /less text/],
    [{ answersPerPage: 3 }, /1, 2, 4 or 6/],
  ])('refuses %j', async (options, reason) => {
    await expect(drawWorksheets(puzzles, options)).rejects.toMatchObject(refusal('invalid-option', reason));
  });
});

describe.each(['4x6in', '6x9in', '11x8.5in', 'a3'])('on %s', (paper) => {
  const crowded = puzzles.map((puzzle) => ({
    ...puzzle,
    title: 'A long name '.repeat(20),
    details: 'triangle, 25x25, hard',
  }));
  const title = 'jỄ and a title that is much too long to stand beside the Name line, Ỗf';
  const options = { paper, margin: '0.25in', gutter: '9pt', pageNumbers: true, title, footer: 'jury '.repeat(30) };

  it.each([{ perPage: 1 }, { perPage: 2, labels: true }, { perPage: 4 }, { stepMap: true }])(
    'all ink is within the margins, with the gutter at the binding: %j',
    async (more) => {
      for (const [index, { width, height, ink }] of (await pagesOf({ ...options, ...more }, crowded)).entries()) {
        const [left, right] = index % 2 === 0 ? [27, 18] : [18, 27];
        const spare = [ink.left - left, width - right - ink.right, ink.top - 18, height - 18 - ink.bottom];
        expect(Math.min(...spare)).toBeGreaterThan(-0.01);
        expect(Math.max(spare[0], spare[1])).toBeLessThan(2);
      }
    },
  );

  it('no words overlap, and none is under 7 points', async () => {
    for (const { texts } of await pagesOf({ ...options, perPage: 4 }, crowded)) {
      expect(Math.min(...texts.map(({ size }) => size))).toBeGreaterThanOrEqual(7);
      const overlap = (a, b) => a !== b && a.x < b.right && b.x < a.right && b.y >= a.y && b.y - a.y < 0.7 * b.size;
      expect(texts.filter((a) => texts.some((b) => overlap(a, b)))).toEqual([]);
    }
  });
});

describe('the words on a page', () => {
  const { steps } = puzzles[6].route;

  it('have no page numbers unless asked', async () => {
    const pages = await pagesOf({ footer: 'Foot' });
    expect(pages).toHaveLength(9);
    expect(pages[6].words).toEqual(['Mazes', 'Name', 'Maze 7', 'seed 7', 'Foot']);
    expect(pages[8].words).toEqual(['Mazes', 'Answers', 'Maze 7', `${steps} steps, seed 7`, 'Foot']);
  });

  it('can be left out', async () => {
    expect((await pagesOf({ title: '', nameLine: false, seeds: false }))[0].words).toEqual(['Maze 1']);
  });

  it('number the pages in their outer corners, and send each answer to its page', async () => {
    const pages = await pagesOf({ perPage: 2, pageNumbers: true });
    const numbers = pages.map(({ texts, width }) => `${texts.at(-1).text}${texts.at(-1).x > width / 2 ? 'R' : 'L'}`);
    expect(numbers).toEqual(['1R', '2L', '3R', '4L', '5R', '6L']);
    expect(pages.flatMap(({ words }) => words.join().match(/(?<=page )\d/g) ?? []).join('')).toBe('1122334');
  });

  it('keep the whole of a footer that takes several lines', async () => {
    const footer = `${'many words '.repeat(12)}${'x'.repeat(90)}`;
    const [{ words }] = await pagesOf({ paper: '4x6in', footer });
    expect(words.slice(4).join('').replaceAll(' ', '')).toBe(footer.replaceAll(' ', ''));
  });
});

it('puts fewer answers on a small page, or as many as are asked for', async () => {
  const answerPages = async (options) => (await pagesOf(options, puzzles.slice(0, 6))).length - 6;
  const asked = [{ paper: '6x9in' }, { paper: '4x6in' }, { answersPerPage: 2 }, { stepMap: true }];
  expect(await Promise.all(asked.map(answerPages))).toEqual([1, 2, 3, 6]);
});

describe('exercises', () => {
  const bare = { title: '', nameLine: false };
  const maze = parseMaze('S.#\n#..\n#.G');
  const inReadingOrder = ({ texts }) => {
    const numbers = texts.filter(({ text }) => /^\d+$/.test(text));
    const spots = new Map(numbers.map((each) => [`${Math.round(each.x / 50)} ${Math.round(each.y / 50)}`, each]));
    return [...spots.values()]
      .sort((a, b) => Math.round((a.y - b.y) / 50) || a.x - b.x)
      .map(({ text }) => text)
      .join('');
  };

  it('label columns and then rows, from the base', async () => {
    expect(inReadingOrder((await pagesOf({ ...bare, labels: true }, [puzzleOf(maze)]))[0])).toBe('012012');
    expect(inReadingOrder((await pagesOf({ ...bare, labels: true, base: 1 }, [puzzleOf(maze)]))[0])).toBe('123123');
  });

  it("label a micromouse's rows from the bottom", async () => {
    const { grid } = generateMaze({ width: 2, height: 3, seed: 1 });
    const mouse = puzzleOf(new Maze(grid, { frame: { kind: 'rooms', yUp: true } }));
    expect(inReadingOrder((await pagesOf({ ...bare, labels: true }, [mouse]))[0])).toBe('01210');
  });

  it('leave out labels that would touch', async () => {
    const [{ words }] = await pagesOf({ labels: true }, [puzzleOf(generateMaze({ width: 90, height: 2, seed: 1 }))]);
    expect(['85', '86'].map((label) => words.includes(label))).toEqual([true, false]);
  });

  it('give a ruled step map with only its 0, and then the numbers', async () => {
    const [blank, filled] = await pagesOf({ ...bare, stepMap: true }, [puzzleOf(maze)]);
    expect([inReadingOrder(blank), inReadingOrder(filled)]).toEqual(['0', '012334']);
    const outlines = blank.content.match(/ m\n(.* l\n){4}(?!.* l\n)/g);
    expect(outlines).toHaveLength(6);
  });

  it('count the fewest steps in a step map, whatever they cost', async () => {
    const weighted = puzzleOf(parseMaze('S9G\n...'));
    expect(weighted.route.steps).toBe(4);
    expect((await pagesOf({ stepMap: true }, [weighted]))[1].words).toContain('2 steps');
  });

  it("take the route's ends in place of the maze's marks", async () => {
    const route = solveMaze(maze, { from: { x: 2, y: 2 }, to: { x: 0, y: 0 } });
    expect(inReadingOrder((await pagesOf({ ...bare, stepMap: true }, [{ maze, route }]))[1])).toBe('432110');
  });

  it('print a maze that has no route, with no count of steps', async () => {
    const [, { words }] = await pagesOf({}, [puzzleOf(parseMaze('S#G'))]);
    expect(words.join()).toMatch(/Maze 1/);
    expect(words.join()).not.toMatch(/steps/);
  });

  const photo = puzzleOf(new Maze(maze.grid, { ...maze, frame: { kind: 'pixels', scale: 1 } }));
  it.each([
    [photo, { labels: true }, 'unsupported', /maze 2 is a picture, which has no rows/],
    [photo, { stepMap: true }, 'unsupported', /maze 2 is a picture, which has no cells/],
    [puzzleOf(generateMaze({ width: 61, height: 2, seed: 1 })), { stepMap: true }, 'too-large', /too fine/],
  ])('refuse what makes no sense: %#', async (puzzle, options, code, reason) => {
    await expect(drawWorksheets([puzzles[0], puzzle], options)).rejects.toMatchObject(refusal(code, reason));
  });
});
