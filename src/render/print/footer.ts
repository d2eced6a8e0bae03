import type { Box } from '../../shapes/projection.js';
import type { PdfWriter } from '../pdf-writer.js';
import { GREY, type PageStyle } from './page-style.js';
import { isRightHand } from './paper.js';
import { singleLine, type TextBlock, wrapped } from './text-block.js';

/** Room is kept for a page number as wide as this. */
const WIDEST_NUMBER = '0000';

/** The foot of a page: small print, and the page's number in the outer corner. */
export class Footer {
  /** With the space above it. */
  readonly height: number;
  private readonly writer: PdfWriter;
  private readonly text: TextBlock;
  /** Undefined if pages have no numbers. */
  private readonly numberSize: number | undefined;

  constructor(writer: PdfWriter, style: PageStyle, text: string, hasNumbers: boolean) {
    const { plain, given } = writer.typefaces;
    const widest = singleLine(plain, hasNumbers ? WIDEST_NUMBER : '', style.pageNumber);
    this.writer = writer;
    this.numberSize = hasNumbers ? style.pageNumber : undefined;
    this.text = wrapped(given, text, style.footer, writer.paper.inner.width - widest.width - widest.height / 2);
    const height = Math.max(this.text.height, widest.height);
    this.height = height && height + style.gap / 2;
  }

  draw([left, top, width, height]: Box, page: number): void {
    const { writer, text, numberSize } = this;
    const write = (block: TextBlock, align: 'left' | 'right', color?: string): void => {
      const baseline = top + height - block.height + block.ascent;
      writer.write(block, align === 'left' ? left : left + width, baseline, { align, color });
    };
    const isNumberLeft = numberSize !== undefined && !isRightHand(page);
    write(text, isNumberLeft ? 'right' : 'left', GREY);
    if (numberSize)
      write(singleLine(writer.typefaces.plain, String(page), numberSize), isNumberLeft ? 'left' : 'right');
  }
}
