import * as pdf from '@cantoo/pdf-lib';
import type { EmbeddedFont } from './embedded-font.js';
import type { Line } from './typeface.js';

interface Pen {
  /** The left end of the baseline, in coordinates in which y grows downward. */
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly color: pdf.Color;
}

function rounded(length: number): number {
  return Math.round(length * 1000) / 1000;
}

/** Places each glyph by itself, since accents and joined letters do not simply follow one another. */
export function drawLine(page: pdf.PDFPage, line: Line, { x, y, size, color }: Pen): void {
  let font: EmbeddedFont | undefined;
  page.pushOperators(pdf.beginText(), pdf.setFillingColor(color));
  for (const glyph of line.glyphs) {
    if (glyph.font !== font) {
      font = glyph.font;
      const name = pdf.PDFName.of(`F${font.ref.objectNumber}`);
      page.node.setFontDictionary(name, font.ref);
      page.pushOperators(pdf.setFontAndSize(name, rounded(size)));
    }
    const upright = pdf.setTextMatrix(1, 0, 0, -1, rounded(x + glyph.x * size), rounded(y - glyph.y * size));
    page.pushOperators(upright, pdf.showText(glyph.code));
  }
  page.pushOperators(pdf.endText());
}
