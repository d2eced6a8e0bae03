import * as pdf from '@cantoo/pdf-lib';
import { encode } from 'fast-png';
import { type Curve, controlPointsOf, type Edge } from '../shapes/curves.js';
import type { Corners } from '../shapes/projection.js';
import { toRgb } from './palette.js';
import { drawLine } from './print/draw-line.js';
import type { Typeface } from './print/typeface.js';
import { BASELINE_DROP, type Shape, type ShapeOf } from './shapes.js';

export function colorOf(color: string): pdf.RGB {
  const [red, green, blue] = toRgb(color);
  return pdf.rgb(red / 255, green / 255, blue / 255);
}

function edgeOperator(edge: Edge): pdf.PDFOperator {
  const { x, y } = edge.to;
  if (edge.sweep === 0) return pdf.lineTo(x, y);
  const [first, second] = controlPointsOf(edge);
  return pdf.appendBezierCurve(first.x, first.y, second.x, second.y, x, y);
}

/** Draws the shapes of a picture on a page whose coordinates are already those of the picture. */
export class ShapePainter {
  private readonly page: pdf.PDFPage;
  private readonly typeface: Typeface;

  constructor(page: pdf.PDFPage, typeface: Typeface) {
    this.page = page;
    this.typeface = typeface;
  }

  async drawShape(shape: Shape): Promise<void> {
    switch (shape.kind) {
      case 'image':
        return this.drawImage(shape);
      case 'boxes':
        return this.fill(shape.color, shape.boxes, (box) => this.page.pushOperators(pdf.rectangle(...box)));
      case 'polygons':
        return this.fill(shape.color, shape.polygons, (corners) => this.trace(corners));
      case 'lines':
        return this.stroke(shape, shape.lines, (corners) => this.trace(corners));
      case 'curves':
        return this.stroke(shape, shape.curves, (curve) => this.traceCurve(curve));
      case 'line':
        return this.stroke(shape, [shape.points], (corners) => this.trace(corners), shape.dash);
      case 'disc':
        return this.page.drawCircle({ x: shape.x, y: shape.y, size: shape.radius, color: colorOf(shape.color) });
      case 'text':
        return this.drawText(shape);
    }
  }

  private async drawImage({ pixels }: ShapeOf<'image'>): Promise<void> {
    const image = await this.page.doc.embedPng(encode(pixels));
    this.drawUpright(image.height, () => this.page.drawImage(image));
  }

  /** One fill for all, so that no hairline shows where two pieces meet. */
  private fill<Piece>(color: string, pieces: Iterable<Piece>, trace: (piece: Piece) => void): void {
    this.page.pushOperators(pdf.setFillingColor(colorOf(color)));
    this.paint(pieces, trace, pdf.fill());
  }

  private stroke<Piece>(
    { color, width }: ShapeOf<'line' | 'lines' | 'curves'>,
    pieces: Iterable<Piece>,
    trace: (piece: Piece) => void,
    dash: readonly number[] = [],
  ): void {
    const { page } = this;
    page.pushOperators(pdf.setStrokingColor(colorOf(color)), pdf.setLineWidth(width), pdf.setDashPattern([...dash], 0));
    this.paint(pieces, trace, pdf.stroke());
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

  private traceCurve(curve: Curve): void {
    this.page.pushOperators(pdf.moveTo(curve[0].from.x, curve[0].from.y));
    for (const edge of curve) this.page.pushOperators(edgeOperator(edge));
  }

  private drawText({ color, text, x, y, size, anchor }: ShapeOf<'text'>): void {
    const line = this.typeface.lineOf(text);
    const left = anchor === 'middle' ? x - (line.width * size) / 2 : x;
    drawLine(this.page, line, { x: left, y: y + BASELINE_DROP * size, size, color: colorOf(color) });
  }

  /** In a picture y grows downward, which would turn an image over. This stands it on the line `bottom`. */
  private drawUpright(bottom: number, draw: () => void): void {
    this.page.pushOperators(pdf.pushGraphicsState(), pdf.concatTransformationMatrix(1, 0, 0, -1, 0, bottom));
    draw();
    this.page.pushOperators(pdf.popGraphicsState());
  }
}
