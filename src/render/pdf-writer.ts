import * as pdf from '@cantoo/pdf-lib';
import { MazeError } from '../core/errors.js';
import { fontErrors } from '../messages/en/pages.js';
import type { Box } from '../shapes/projection.js';
import { colorOf, ShapePainter } from './pdf-shapes.js';
import { drawLine } from './print/draw-line.js';
import { EmbeddedFont } from './print/embedded-font.js';
import { builtInFace, chooseFace, hasCharacter } from './print/faces.js';
import type { Paper } from './print/paper.js';
import type { TextBlock } from './print/text-block.js';
import { Typeface } from './print/typeface.js';
import type { Picture } from './shapes.js';

interface FontChoice {
  readonly font?: Uint8Array;
  readonly fontFace?: string;
  /** All that is to be set in the font. */
  readonly text?: string;
}

interface Typefaces {
  /** The built-in font. */
  readonly plain: Typeface;
  /** The given font, and the built-in one for what that lacks. */
  readonly given: Typeface;
  /** The same, but the built-in one is bold unless the given one is not. */
  readonly title: Typeface;
  /** The built-in font, and the given one for what that lacks. */
  readonly details: Typeface;
}

interface TextStyle {
  readonly align?: 'left' | 'right';
  readonly color?: string;
}

const BLACK = '#000000';
/** Print-on-demand services ask for lines of at least this many points. */
const RULE_WIDTH = 0.75;

/** A PDF that is drawn on from the top left of its latest page. Every font that it uses is embedded. */
export class PdfWriter {
  readonly paper: Paper;
  readonly typefaces: Typefaces;
  private readonly document: pdf.PDFDocument;
  private readonly fonts: readonly EmbeddedFont[];
  private page!: pdf.PDFPage;

  private constructor(document: pdf.PDFDocument, paper: Paper, fonts: readonly EmbeddedFont[]) {
    const [regular, bold, ...given] = fonts;
    this.paper = paper;
    this.document = document;
    this.fonts = fonts;
    this.typefaces = {
      plain: new Typeface([regular]),
      given: new Typeface([...given, regular]),
      title: new Typeface([...given, given.every(({ isBold }) => isBold) ? bold : regular]),
      details: new Typeface([regular, ...given]),
    };
  }

  /** Without dates in it, the same input gives the same file. */
  static async open(paper: Paper, { font, fontFace, text = '' }: FontChoice = {}): Promise<PdfWriter> {
    if (fontFace !== undefined && !font) throw new MazeError('invalid-option', fontErrors.faceWithoutFont());
    const document = await pdf.PDFDocument.create({ updateMetadata: false });
    const faces = [builtInFace('regular'), builtInFace('bold')];
    const lacking = [...new Set(text)].filter((character) => !hasCharacter(faces[0], character));
    if (font) faces.push(chooseFace(font, fontFace, lacking.join('')));
    const fonts: EmbeddedFont[] = [];
    for (const face of faces) fonts.push(await EmbeddedFont.open(document, face));
    return new PdfWriter(document, paper, fonts);
  }

  get pageCount(): number {
    return this.document.getPageCount();
  }

  setTitle(title: string): void {
    this.document.setTitle(title);
  }

  /** Starts a page, and gives what lies within its margins. Nothing shows outside that. */
  addPage(): Box {
    const { width, height } = this.paper.size;
    this.page = this.document.addPage([width, height]);
    const area = this.paper.areaOf(this.pageCount);
    const fromTop = pdf.concatTransformationMatrix(1, 0, 0, -1, 0, height);
    this.page.pushOperators(fromTop, pdf.rectangle(...area), pdf.clip(), pdf.endPath());
    return area;
  }

  /** `y` is the first baseline. */
  write(block: TextBlock, x: number, y: number, { align = 'left', color = BLACK }: TextStyle = {}): void {
    const { size, lineHeight } = block;
    for (const [index, line] of block.lines.entries()) {
      const left = align === 'right' ? x - line.width * size : x;
      drawLine(this.page, line, { x: left, y: y + index * lineHeight, size, color: colorOf(color) });
    }
  }

  /** A level line to write on. */
  rule(x: number, y: number, length: number): void {
    this.page.pushOperators(pdf.setFillingColor(colorOf(BLACK)), pdf.rectangle(x, y, length, RULE_WIDTH), pdf.fill());
  }

  /** Draws a picture as large as fits, at the top middle of a box. */
  async drawPicture(picture: Picture, [left, top, width, height]: Box): Promise<void> {
    const scale = Math.min(width / picture.width, height / picture.height);
    const x = left + (width - picture.width * scale) / 2;
    this.page.pushOperators(
      pdf.pushGraphicsState(),
      pdf.concatTransformationMatrix(scale, 0, 0, scale, x, top),
      pdf.setLineCap(pdf.LineCapStyle.Round),
      pdf.setLineJoin(pdf.LineJoinStyle.Round),
    );
    const painter = new ShapePainter(this.page, this.typefaces.plain);
    for (const shape of picture.shapes) await painter.drawShape(shape);
    this.page.pushOperators(pdf.popGraphicsState());
  }

  async save(): Promise<Uint8Array> {
    for (const font of this.fonts) await font.embed();
    return this.document.save();
  }
}
