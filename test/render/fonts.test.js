import { readFileSync } from 'node:fs';
import { create } from '@cantoo/fontkit';
import { PDFDocument } from '@cantoo/pdf-lib';
import { describe, expect, it } from 'vitest';
import { parseMaze, solveMaze } from '../../src/index.js';
import { drawPdf, drawWorksheets } from '../../src/render/index.js';
import { collectionOf, readPdf } from '../support/pdf.js';

const maze = parseMaze('S.\n.G');
const route = solveMaze(maze);
const draw = (options, title) => drawWorksheets([{ maze, route, title }], options);
const firstPage = async (options, title) => (await readPdf(await draw(options, title)))[0];
const titleOf = async (options) => (await firstPage(options)).texts[0];
const arimo = (weight) => readFileSync(`node_modules/@expo-google-fonts/arimo/${weight}/Arimo_${weight}.ttf`);
const italic = arimo('400Regular_Italic');
const medium = arimo('500Medium');

/** A copy of a font with other words of the same length in its names. */
function renamed(file, from, to) {
  const wide = (text) => Buffer.from(text, 'utf16le').swap16().toString('latin1');
  return Buffer.from(file.toString('latin1').replaceAll(wide(from), wide(to)), 'latin1');
}

/** A copy of a font that has only the capitals A to Z, and, in their shapes, the 26 characters from `first`. */
function capitalsAnd(file, first) {
  const glyph = create(file).glyphForCodePoint(65).id;
  const groups = [65, first.codePointAt(0)].flatMap((code) => [code, code + 25, glyph]);
  const cmap = [1, 0x3000a, 12, 0xc0000, 16 + 4 * groups.length, 0, 2, ...groups];
  const copy = Buffer.from(file);
  const start = copy.readUInt32BE(copy.indexOf('cmap') + 8);
  for (const [index, word] of cmap.entries()) copy.writeUInt32BE(word, start + 4 * index);
  return copy;
}

describe('the built-in font', () => {
  it('is embedded, in a single maze too', async () => {
    const pages = [...(await readPdf(await drawPdf(maze))), await firstPage()];
    const fonts = pages
      .flatMap((page) => page.fonts)
      .map(({ name, isEmbedded }) => isEmbedded && name.replace(/^[A-Z]{6}\+/, ''));
    expect(fonts).toEqual(['Arimo-Regular', 'Arimo-Bold', 'Arimo-Regular']);
    expect(pages[0].words).toEqual(['G', 'S']);
  });

  it("has all of Helvetica's characters, and Greek and Cyrillic", async () => {
    const helvetica = (await PDFDocument.create()).embedStandardFont('Helvetica').getCharacterSet();
    const text = `${String.fromCodePoint(...helvetica).replace(/[\s\xad]/g, '')}ΩЖőệ`;
    const { words } = await firstPage({ title: text, footer: text });
    expect(words.join('').split(text)).toHaveLength(3);
  });

  it('says where to find a font for what it lacks', async () => {
    const message = expect.stringMatching(/"迷宫".*`font`.*Windows.*macOS.*Linux/s);
    for (const attempt of [() => draw({ title: 'A 迷宫' }), () => draw({ footer: '迷宫' }), () => draw({}, '迷宫')]) {
      await expect(attempt()).rejects.toMatchObject({ code: 'unsupported', message });
    }
  });
});

describe('a given font', () => {
  const font = capitalsAnd(italic, '迷');

  it('sets titles and the footer, and leaves what it lacks to the built-in one', async () => {
    const { texts } = await firstPage({ font, title: '迷 é', footer: '迷 ж' }, '迷');
    const both = ['Arimo-Italic', 'Arimo-Regular'];
    expect(texts.map(({ text, fonts }) => [text, [...fonts].sort()])).toEqual([
      ['迷 é', both],
      ['Name', ['Arimo-Regular']],
      ['1. 迷', both],
      ['迷 ж', both],
    ]);
  });

  it('is embedded with the outlines of its letters', async () => {
    const { fonts } = await firstPage({ font: italic, title: 'Q' });
    expect(fonts[0].subset.getGlyph(1).path.toSVG()).toBe(create(italic).glyphForCodePoint(81).path.toSVG());
  });

  it('gives the same bytes each time', async () => {
    expect(Buffer.from(await draw({ font, title: '迷 é' })).equals(await draw({ font, title: '迷 é' }))).toBe(true);
  });

  it('is refused if neither has a character', async () => {
    await expect(draw({ font, title: '迷あ' })).rejects.toThrow(/given font lacks the characters "あ"/);
  });

  it.each([
    ['no font', Buffer.from('hello, this is no font')],
    ['cut short', italic.subarray(0, 2000)],
    ['an empty collection', collectionOf([])],
  ])('is refused if it is %s', async (_, file) => {
    const message = expect.stringMatching(/cannot be read/);
    await expect(draw({ font: file })).rejects.toMatchObject({ code: 'invalid-option', message });
  });
});

describe('a collection', () => {
  const font = collectionOf([italic, capitalsAnd(medium, '迷')]);
  const faceFor = async (options) => [...(await titleOf({ font, ...options })).fonts].join();

  it('gives the first face that has what the built-in font lacks', async () => {
    expect([await faceFor({ title: 'AB' }), await faceFor({ title: 'A迷' })]).toEqual(['Arimo-Italic', 'Arimo-Medium']);
  });

  it('gives the face for the region of the text', async () => {
    const faces = ['JP', 'SC', 'KR'].map((region) => renamed(capitalsAnd(medium, '迷'), 'Medium', `Med ${region}`));
    const regional = { font: collectionOf(faces), title: '迷' };
    expect(await faceFor(regional)).toBe('Arimo-Med SC');
  });

  it('gives the face that is named, or lists them', async () => {
    expect(await faceFor({ title: 'AB', fontFace: 'arimo medium' })).toBe('Arimo-Medium');
    await expect(draw({ font, fontFace: 'Bold' })).rejects.toThrow(/it has "Arimo Italic", "Arimo Medium"/);
    await expect(draw({ fontFace: 'Bold' })).rejects.toThrow(/give that with `font`/);
  });
});

describe('right-to-left text', () => {
  const reversed = (word) => [...word].reverse().join('');
  const [labyrinth, easy] = ['מבוך', 'קל'];

  it.each([
    ['digits', `${labyrinth} 123`, `123 ${reversed(labyrinth)}`],
    ['Latin words', `${labyrinth} Big Book ${easy}!`, `!${reversed(easy)} Big Book ${reversed(labyrinth)}`],
    ['brackets', `${labyrinth} (12) [${easy}]`, `[${reversed(easy)}] (12) ${reversed(labyrinth)}`],
    ['its place in English', `See ${labyrinth} ${easy} now`, `See ${reversed(easy)} ${reversed(labyrinth)} now`],
    ['marks of direction', '\u200f12 - 34', '34 - 12'],
  ])('has %s in order', async (_, title, fromLeft) => {
    expect((await titleOf({ title })).text).toBe(fromLeft);
  });

  it('has Arabic digits in order', async () => {
    const [one, two] = ['\u0661', '\u0662'];
    const font = capitalsAnd(medium, one);
    expect((await titleOf({ font, title: `${easy} ${one}${two}` })).text).toBe(`${one}${two} ${reversed(easy)}`);
  });
});
