// Lays out the pages of puzzles, or those of answers. Lengths are points.
import type { Size } from '../../core/point.js';
import type { Box } from '../../shapes/projection.js';
import type { PdfWriter } from '../pdf-writer.js';
import type { Picture } from '../shapes.js';
import { type Caption, Captions } from './captions.js';
import type { Footer } from './footer.js';
import type { Header } from './header.js';
import type { PageStyle } from './page-style.js';

/** What all the pages of a section share. */
export interface PageTemplate {
  readonly writer: PdfWriter;
  readonly style: PageStyle;
  readonly header: Header;
  readonly footer: Footer;
}

/** The blank edge of a picture, in its own pixels. A caption begins inside it, in line with the maze. */
const PICTURE_EDGE = 16;
/** A caption is at least as wide as this many gaps, if its slot is. */
const LEAST_CAPTION_GAPS = 12;

export class Section {
  readonly perPage: number;
  /** The space for one picture, without its caption. */
  readonly slot: Size;
  private readonly template: PageTemplate;
  private readonly captions: Captions;
  private readonly count: number;
  private readonly columns: number;

  constructor(template: PageTemplate, captions: readonly Caption[], perPage: number) {
    const { writer, style, header, footer } = template;
    const { width, height } = writer.paper.inner;
    const alongShortSide = perPage < 4 ? 1 : 2;
    this.template = template;
    this.perPage = perPage;
    this.count = captions.length;
    this.columns = width > height ? perPage / alongShortSide : alongShortSide;
    const share = (length: number, parts: number): number => (length + style.gap) / parts - style.gap;
    const slotWidth = share(width, this.columns);
    const rowHeight = share(height - header.height - footer.height, perPage / this.columns);
    this.captions = new Captions(writer, style, captions, slotWidth);
    this.slot = { width: slotWidth, height: rowHeight - this.captions.height };
  }

  /** The side of the largest square maze that fits in a slot. */
  get mazeSide(): number {
    return Math.min(this.slot.width, this.slot.height);
  }

  async draw(pictureOf: (index: number) => Picture): Promise<void> {
    const { writer, header, footer } = this.template;
    for (let first = 0; first < this.count; first += this.perPage) {
      const area = writer.addPage();
      header.draw(area);
      const length = Math.min(this.perPage, this.count - first);
      const pictures = Array.from({ length }, (_, slot) => pictureOf(first + slot));
      await this.drawPictures(area, pictures, first);
      footer.draw(area, writer.pageCount);
    }
  }

  private async drawPictures([left, top]: Box, pictures: readonly Picture[], first: number): Promise<void> {
    const { slot, columns, captions } = this;
    const { style, header } = this.template;
    // A third of the spare height goes above. It is the same for all, so that the captions of a row are in line.
    const tallest = Math.max(...pictures.map((picture) => withBleed(picture).height * this.scaleOf(picture)));
    const firstTop = top + header.height + (slot.height - tallest) / 3;
    for (const [place, picture] of pictures.entries()) {
      const x = left + (place % columns) * (slot.width + style.gap);
      const y = firstTop + Math.floor(place / columns) * (captions.height + slot.height + style.gap);
      await this.drawSlot(picture, first + place, x + slot.width / 2, y);
    }
  }

  private scaleOf(picture: Picture): number {
    const { width, height } = withBleed(picture);
    return Math.min(this.slot.width / width, this.slot.height / height);
  }

  private async drawSlot(picture: Picture, index: number, middle: number, top: number): Promise<void> {
    const { captions, slot } = this;
    const { writer, style } = this.template;
    const scale = this.scaleOf(picture);
    const width = picture.width * scale;
    const inset = Math.min(PICTURE_EDGE * scale, width / 20);
    const wanted = Math.max(width - 2 * inset, LEAST_CAPTION_GAPS * style.gap, captions.widthOf(index));
    const captionWidth = Math.min(wanted, slot.width);
    captions.draw(index, middle - captionWidth / 2, top, captionWidth);
    const pictureTop = top + captions.height + (picture.bleed ?? 0) * scale;
    await writer.drawPicture(picture, [middle - width / 2, pictureTop, width, picture.height * scale]);
  }
}

/** Arrows and labels reach beyond a picture. */
function withBleed({ width, height, bleed = 0 }: Picture): Size {
  return { width: width + 2 * bleed, height: height + 2 * bleed };
}
