// Reads back what is on the pages of a PDF, and builds font collections.
import { create } from '@cantoo/fontkit';
import { decodePDFRawStream, PDFDocument, PDFName } from '@cantoo/pdf-lib';

const textOf = (stream) => Buffer.from(decodePDFRawStream(stream).decode()).toString('latin1');
const lookup = (dictionary, ...keys) =>
  keys.reduce((found, key) => found?.lookup(typeof key === 'string' ? PDFName.of(key) : key), dictionary);

function readFont(font) {
  const descriptor = lookup(font, 'DescendantFonts', 0, 'FontDescriptor');
  const file = lookup(descriptor, 'FontFile2') ?? lookup(descriptor, 'FontFile3');
  const name = lookup(font, 'BaseFont').decodeText();
  if (!file) return { name, isEmbedded: false };
  const pairs = textOf(lookup(font, 'ToUnicode')).matchAll(/^<(\w+)> <(\w*)>$/gm);
  const letters = new Map(
    [...pairs].map(([, code, hex]) => [code, Buffer.from(hex, 'hex').swap16().toString('utf16le')]),
  );
  return { name, isEmbedded: true, letters, subset: create(decodePDFRawStream(file).decode()) };
}

/** Follows the operators of a page. Points come out in page coordinates, from the top left. */
function readPage(page) {
  const { width, height } = page.getSize();
  const entries = lookup(page.node.Resources(), 'Font')?.entries() ?? [];
  const fonts = new Map(entries.map(([name, ref]) => [String(name), readFont(page.doc.context.lookup(ref))]));
  const content = page.node
    .Contents()
    .asArray()
    .map((ref) => textOf(page.doc.context.lookup(ref)))
    .join('\n');
  const ink = { left: width, top: height, right: 0, bottom: 0 };
  const texts = [];
  const saved = [];
  let [scaleX, scaleY, shiftX, shiftY] = [1, -1, 0, height];
  let [path, font, size, pen] = [[]];
  const place = (x, y) => ({ x: shiftX + scaleX * x, y: shiftY + scaleY * y });
  const paint = (points) => {
    for (const { x, y } of points) {
      Object.assign(ink, { left: Math.min(ink.left, x), right: Math.max(ink.right, x) });
      Object.assign(ink, { top: Math.min(ink.top, y), bottom: Math.max(ink.bottom, y) });
    }
  };
  const showGlyph = (code) => {
    const { minX, minY, maxX, maxY } = font.subset.getGlyph(Number.parseInt(code, 16)).bbox;
    const unit = size / font.subset.unitsPerEm;
    const at = (x, y) => place(pen[0] + x * unit, pen[1] - y * unit);
    const line = texts.at(-1);
    Object.assign(line, { ...at(0, 0), ...line, size: size * scaleX, text: line.text + font.letters.get(code) });
    line.fonts.add(font.name.slice('ABCDEF+'.length));
    if (minX >= maxX) return;
    paint([at(minX, minY), at(maxX, maxY)]);
    line.right = at(maxX, 0).x;
  };

  for (const statement of content.split('\n')) {
    const words = statement.split(' ');
    const operator = words.pop();
    const [a, b, c, d, e, f] = words.map(Number);
    if (operator === 'q') saved.push([scaleX, scaleY, shiftX, shiftY]);
    else if (operator === 'Q') [scaleX, scaleY, shiftX, shiftY] = saved.pop();
    else if (operator === 'cm')
      [scaleX, scaleY, shiftX, shiftY] = [scaleX * a, scaleY * d, place(e, f).x, place(e, f).y];
    else if (operator === 'm' || operator === 'l') path.push(place(a, b));
    else if (operator === 'c') path.push(place(e, f));
    else if (operator === 're') path.push(place(a, b), place(a + c, b + d));
    else if (operator === 'n') path = [];
    else if (['f', 'S', 'B'].includes(operator)) paint(path.splice(0));
    else if (operator === 'BT') texts.push({ text: '', fonts: new Set() });
    else if (operator === 'Tf') [font, size] = [fonts.get(words[0]), b];
    else if (operator === 'Tm') pen = [e, f];
    else if (operator === 'Tj') showGlyph(words[0].slice(1, -1));
  }
  return { width, height, content, ink, texts, words: texts.map(({ text }) => text), fonts: [...fonts.values()] };
}

/** For each page: its size, its `texts` with their letters from left to right, its fonts, and the bounds of its `ink`. */
export async function readPdf(bytes) {
  return (await PDFDocument.load(bytes)).getPages().map(readPage);
}

/** A .ttc file of these TrueType files. */
export function collectionOf(files) {
  const header = Buffer.alloc(12 + 4 * files.length);
  header.write('ttcf');
  header.writeUInt32BE(0x10000, 4);
  header.writeUInt32BE(files.length, 8);
  let start = header.length;
  const moved = files.map((file, index) => {
    const copy = Buffer.from(file);
    header.writeUInt32BE(start, 12 + 4 * index);
    for (let table = 0; table < copy.readUInt16BE(4); table++) {
      const offsetAt = 12 + 16 * table + 8;
      copy.writeUInt32BE(copy.readUInt32BE(offsetAt) + start, offsetAt);
    }
    start += copy.length;
    return copy;
  });
  return Buffer.concat([header, ...moved]);
}
