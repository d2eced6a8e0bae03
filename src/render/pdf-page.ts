import * as pdf from '@cantoo/pdf-lib';
import { encode } from 'fast-png';
import { MazeError, oneOf } from '../core/errors.js';
import { quote } from '../messages/values.js';
import { toRgb } from './palette.js';
import type { Box, Picture, Shape } from './shapes.js';

/** Width and height in points. */
const PAPERS = { a4: [595.28, 841.89], letter: [612, 792] } as const;

export type Paper = keyof typeof PAPERS;

function colorOf(color: string): pdf.RGB {
  const [red, green, blue] = toRgb(color).map((value) => value / 255);
  return pdf.rgb(red, green, blue);
}

/** A PDF that is drawn on from the top left of its latest page. */
export class Sheets {
  readonly width: number;
  readonly height: number;
  private readonly document: pdf.PDFDocument;
  private readonly plain: pdf.PDFFont;
  private titleFont: pdf.PDFFont;
  private page!: pdf.PDFPage;

  private constructor(document: pdf.PDFDocument, paper: Paper) {
    [this.width, this.height] = PAPERS[oneOf('paper', paper, ['a4', 'letter'])];
    this.document = document;
    this.plain = document.embedStandardFont(pdf.StandardFonts.Helvetica);
    this.titleFont = document.embedStandardFont(pdf.StandardFonts.HelveticaBold);
  }

  /** Without dates in it, the same input gives the same file. */
  static async open(paper: Paper = 'a4'): Promise<Sheets> {
    return new Sheets(await pdf.PDFDocument.create({ updateMetadata: false }), paper);
  }

  /** Names the document, and makes sure that its title can be printed. */
  async entitle(title: string, font?: Uint8Array): Promise<void> {
    this.document.setTitle(title);
    if (font) {
      this.document.registerFontkit((await import('@cantoo/fontkit')).default);
      this.titleFont = await this.document.embedFont(font, { subset: true }).catch(() => {
        throw new MazeError(
          'invalid-option',
          'the font cannot be read; give one TrueType or OpenType font, and not a collection',
        );
      });
    }
    const known = new Set(this.titleFont.getCharacterSet());
    const lacking = [...new Set(title)].filter(
      (character) => !known.has(character.codePointAt(0) ?? 0) && !/\p{Cf}/u.test(font ? character : ''),
    );
    if (lacking.length === 0) return;
    const mend = font ? 'choose another' : 'give a font that has them with --font FILE';
    throw new MazeError(
      'unsupported',
      `the ${font ? 'given' : 'built-in'} font lacks the characters ${quote(lacking.join(''))} of the title; ${mend}`,
    );
  }

  addPage(): void {
    this.page = this.document.addPage([this.width, this.height]);
  }

  /** Writes one line above `y`, smaller if it would be wider than `room`. `align` is 0 for left and 1 for right. */
  write(
    text: string,
    x: number,
    y: number,
    { size = 10, room = this.width, align = 0, color = '#000000', isTitle = false } = {},
  ): void {
    const font = isTitle ? this.titleFont : this.plain;
    const fitted = Math.min(size, room / (font.widthOfTextAtSize(text, 1) || 1));
    this.page.drawText(text, {
      x: x - align * font.widthOfTextAtSize(text, fitted),
      y: this.height - y,
      size: fitted,
      font,
      color: colorOf(color),
    });
  }

  /** Draws a picture as large as fits, at the top middle of a box, and returns the box that it takes. */
  async place({ width, height, shapes }: Picture, [left, top, wide, high]: Box): Promise<Box> {
    const scale = Math.min(wide / width, high / height);
    const x = left + (wide - width * scale) / 2;
    this.page.pushOperators(
      pdf.pushGraphicsState(),
      pdf.concatTransformationMatrix(scale, 0, 0, -scale, x, this.height - top),
      pdf.setLineCap(pdf.LineCapStyle.Round),
      pdf.setLineJoin(pdf.LineJoinStyle.Round),
    );
    for (const shape of shapes) await this.draw(shape);
    this.page.pushOperators(pdf.popGraphicsState());
    return [x, top, width * scale, height * scale];
  }

  private async draw(shape: Shape): Promise<void> {
    const { page, plain } = this;
    const flipped = (y: number, paint: () => void): void => {
      page.pushOperators(pdf.pushGraphicsState(), pdf.concatTransformationMatrix(1, 0, 0, -1, 0, y));
      paint();
      page.pushOperators(pdf.popGraphicsState());
    };
    if (shape.kind === 'image') {
      const image = await this.document.embedPng(encode(shape.pixels));
      return flipped(image.height, () => page.drawImage(image));
    }
    const color = colorOf(shape.color);
    if (shape.kind === 'disc') page.drawCircle({ x: shape.x, y: shape.y, size: shape.radius, color });
    else if (shape.kind === 'text') {
      const x = shape.x - (shape.anchor === 'middle' ? plain.widthOfTextAtSize(shape.text, shape.size) / 2 : 0);
      flipped(shape.y + 0.36 * shape.size, () =>
        page.drawText(shape.text, { x, y: 0, size: shape.size, font: plain, color }),
      );
    } else if (shape.kind === 'boxes') {
      // One fill for all, so that no hairline shows where two boxes meet.
      page.pushOperators(pdf.setFillingColor(color));
      let count = 0;
      for (const box of shape.boxes) {
        page.pushOperators(pdf.rectangle(...box));
        count++;
      }
      if (count > 0) page.pushOperators(pdf.fill());
    } else {
      const { points, width, dash } = shape;
      page.pushOperators(pdf.setStrokingColor(color), pdf.setLineWidth(width), pdf.setDashPattern([...dash], 0));
      for (let at = 0; at < points.length; at += 2)
        page.pushOperators((at === 0 ? pdf.moveTo : pdf.lineTo)(points[at], points[at + 1]));
      page.pushOperators(pdf.stroke());
    }
  }

  save(): Promise<Uint8Array> {
    return this.document.save();
  }
}
