import * as pdf from '@cantoo/pdf-lib';
import { encode } from 'fast-png';
import { MazeError, oneOf } from '../core/errors.js';
import { worksheetErrors } from '../messages/en/render.js';
import { quote } from '../messages/values.js';
import type { Box, Corners } from '../shapes/projection.js';
import { toRgb } from './palette.js';
import { BASELINE_DROP, type Picture, type Shape, type ShapeOf } from './shapes.js';

export type Paper = 'a4' | 'letter';

/** In points. */
const PAPERS: Readonly<Record<Paper, { width: number; height: number }>> = {
  a4: { width: 595.28, height: 841.89 },
  letter: { width: 612, height: 792 },
};

interface TextStyle {
  readonly size: number;
  /** Text that would be wider is made smaller. The width of the page unless given. */
  readonly maxWidth?: number;
  readonly align?: 'left' | 'right';
  readonly color?: string;
  readonly isTitle?: boolean;
}

function colorOf(color: string): pdf.RGB {
  const [red, green, blue] = toRgb(color);
  return pdf.rgb(red / 255, green / 255, blue / 255);
}

/** A PDF that is drawn on from the top left of its latest page. */
export class PdfWriter {
  readonly width: number;
  readonly height: number;
  private readonly document: pdf.PDFDocument;
  private readonly bodyFont: pdf.PDFFont;
  private titleFont: pdf.PDFFont;
  private page!: pdf.PDFPage;

  private constructor(document: pdf.PDFDocument, paper: Paper) {
    const size = PAPERS[oneOf('paper', paper, Object.keys(PAPERS) as Paper[])];
    this.width = size.width;
    this.height = size.height;
    this.document = document;
    this.bodyFont = document.embedStandardFont(pdf.StandardFonts.Helvetica);
    this.titleFont = document.embedStandardFont(pdf.StandardFonts.HelveticaBold);
  }

  /** Without dates in it, the same input gives the same file. */
  static async open(paper: Paper = 'a4'): Promise<PdfWriter> {
    return new PdfWriter(await pdf.PDFDocument.create({ updateMetadata: false }), paper);
  }

  /** Names the document, and makes sure that its title can be printed. */
  async setTitle(title: string, font?: Uint8Array): Promise<void> {
    this.document.setTitle(title);
    if (font) this.titleFont = await this.embedFont(font);
    // A given font needs no glyphs for the invisible characters that only control how letters join.
    const printed = font ? title.replace(/\p{Cf}/gu, '') : title;
    const known = new Set(this.titleFont.getCharacterSet());
    const missing = [...new Set(printed)].filter((character) => !known.has(character.codePointAt(0) ?? 0));
    if (missing.length === 0) return;
    const refusal = font ? worksheetErrors.givenFontLacks : worksheetErrors.builtInFontLacks;
    throw new MazeError('unsupported', refusal({ characters: quote(missing.join('')) }));
  }

  private async embedFont(font: Uint8Array): Promise<pdf.PDFFont> {
    const { default: fontkit } = await import('@cantoo/fontkit');
    this.document.registerFontkit(fontkit);
    try {
      return await this.document.embedFont(font, { subset: true });
    } catch {
      throw new MazeError('invalid-option', worksheetErrors.badFont());
    }
  }

  addPage(): void {
    this.page = this.document.addPage([this.width, this.height]);
  }

  /** Writes one line, whose baseline is at `y`. */
  write(text: string, x: number, y: number, style: TextStyle): void {
    const { maxWidth = this.width, align = 'left', color = '#000000' } = style;
    const font = style.isTitle ? this.titleFont : this.bodyFont;
    const size = Math.min(style.size, maxWidth / (font.widthOfTextAtSize(text, 1) || 1));
    const left = align === 'right' ? x - font.widthOfTextAtSize(text, size) : x;
    this.page.drawText(text, { x: left, y: this.height - y, size, font, color: colorOf(color) });
  }

  /** Draws a picture as large as fits, at the top middle of a box. */
  async drawPicture(picture: Picture, [left, top, width, height]: Box): Promise<void> {
    const scale = Math.min(width / picture.width, height / picture.height);
    const x = left + (width - picture.width * scale) / 2;
    this.page.pushOperators(
      pdf.pushGraphicsState(),
      pdf.concatTransformationMatrix(scale, 0, 0, -scale, x, this.height - top),
      pdf.setLineCap(pdf.LineCapStyle.Round),
      pdf.setLineJoin(pdf.LineJoinStyle.Round),
    );
    for (const shape of picture.shapes) await this.drawShape(shape);
    this.page.pushOperators(pdf.popGraphicsState());
  }

  private async drawShape(shape: Shape): Promise<void> {
    switch (shape.kind) {
      case 'image':
        return this.drawImage(shape);
      case 'boxes':
        return this.fill(shape.color, shape.boxes, (box) => this.page.pushOperators(pdf.rectangle(...box)));
      case 'polygons':
        return this.fill(shape.color, shape.polygons, (corners) => this.trace(corners));
      case 'lines':
        return this.stroke(shape, shape.lines, []);
      case 'line':
        return this.stroke(shape, [shape.points], shape.dash);
      case 'disc':
        return this.page.drawCircle({ x: shape.x, y: shape.y, size: shape.radius, color: colorOf(shape.color) });
      case 'text':
        return this.drawText(shape);
    }
  }

  private async drawImage({ pixels }: ShapeOf<'image'>): Promise<void> {
    const image = await this.document.embedPng(encode(pixels));
    this.drawUpright(image.height, () => this.page.drawImage(image));
  }

  /** One fill for all, so that no hairline shows where two pieces meet. */
  private fill<Piece>(color: string, pieces: Iterable<Piece>, trace: (piece: Piece) => void): void {
    this.page.pushOperators(pdf.setFillingColor(colorOf(color)));
    this.paint(pieces, trace, pdf.fill());
  }

  private stroke({ color, width }: ShapeOf<'line' | 'lines'>, lines: Iterable<Corners>, dash: readonly number[]): void {
    const { page } = this;
    page.pushOperators(pdf.setStrokingColor(colorOf(color)), pdf.setLineWidth(width), pdf.setDashPattern([...dash], 0));
    this.paint(lines, (corners) => this.trace(corners), pdf.stroke());
  }

  /** Makes one path of the pieces and paints it, unless there are none. */
  private paint<Piece>(pieces: Iterable<Piece>, trace: (piece: Piece) => void, painting: pdf.PDFOperator): void {
    let isEmpty = true;
    for (const piece of pieces) {
      trace(piece);
      isEmpty = false;
    }
    if (!isEmpty) this.page.pushOperators(painting);
  }

  private trace(corners: Corners): void {
    for (let at = 0; at < corners.length; at += 2) {
      const operator = at === 0 ? pdf.moveTo : pdf.lineTo;
      this.page.pushOperators(operator(corners[at], corners[at + 1]));
    }
  }

  private drawText({ color, text, x, y, size, anchor }: ShapeOf<'text'>): void {
    const font = this.bodyFont;
    const left = anchor === 'middle' ? x - font.widthOfTextAtSize(text, size) / 2 : x;
    const options = { x: left, y: 0, size, font, color: colorOf(color) };
    this.drawUpright(y + BASELINE_DROP * size, () => this.page.drawText(text, options));
  }

  /** In a picture y grows downward, which would turn text and images over. This stands them on the line `bottom`. */
  private drawUpright(bottom: number, draw: () => void): void {
    this.page.pushOperators(pdf.pushGraphicsState(), pdf.concatTransformationMatrix(1, 0, 0, -1, 0, bottom));
    draw();
    this.page.pushOperators(pdf.popGraphicsState());
  }

  save(): Promise<Uint8Array> {
    return this.document.save();
  }
}
