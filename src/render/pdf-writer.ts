import * as pdf from '@cantoo/pdf-lib';
import { MazeError, oneOf } from '../core/errors.js';
import { worksheetErrors } from '../messages/en/pages.js';
import { quote } from '../messages/values.js';
import type { Box } from '../shapes/projection.js';
import { colorOf, ShapePainter } from './pdf-shapes.js';
import type { Picture } from './shapes.js';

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
    const painter = new ShapePainter(this.page, this.bodyFont);
    for (const shape of picture.shapes) await painter.drawShape(shape);
    this.page.pushOperators(pdf.popGraphicsState());
  }

  save(): Promise<Uint8Array> {
    return this.document.save();
  }
}
