import type { Font, GlyphRun } from '@cantoo/fontkit';
import { CustomFontSubsetEmbedder, type PDFDocument, PDFFont, PDFHexString, type PDFRef } from '@cantoo/pdf-lib';
import { hasCharacter, readingFont, unreadableFont } from './faces.js';

/** Lengths are shares of the text's size, and y grows upward from the baseline. */
export interface Glyph {
  readonly font: EmbeddedFont;
  readonly code: PDFHexString;
  /** How far it moves the pen. */
  readonly advance: number;
  /** Where it stands, from the pen. */
  readonly x: number;
  readonly y: number;
  /** How far its ink reaches, from where it stands. */
  readonly ink: { readonly left: number; readonly right: number; readonly top: number; readonly bottom: number };
}

const DIGITS_PER_CODE = 4;
/** A font with none of these tables is laid out in the order of the text, whatever its direction. */
const SHAPING_TABLES = ['GSUB', 'GPOS', 'morx'];
const TAG_LETTERS = 6;

/** A face in a PDF. Only the glyphs that were asked for are embedded, and nothing if there are none. */
export class EmbeddedFont {
  readonly ref: PDFRef;
  private readonly face: Font;
  private readonly embedder: CustomFontSubsetEmbedder;
  private readonly font: PDFFont;
  private readonly usedGlyphs = new Set<number>();

  private constructor(document: PDFDocument, face: Font, embedder: CustomFontSubsetEmbedder) {
    this.ref = document.context.nextRef();
    this.face = face;
    this.embedder = embedder;
    this.font = PDFFont.of(this.ref, document, embedder);
  }

  static async open(document: PDFDocument, face: Font): Promise<EmbeddedFont> {
    const embedder = await CustomFontSubsetEmbedder.for({ create: () => face }, new Uint8Array()).catch(() => {
      throw unreadableFont();
    });
    return new EmbeddedFont(document, face, embedder);
  }

  get isBold(): boolean {
    return /bold|black|heavy/i.test(this.font.name);
  }

  has(text: string): boolean {
    return readingFont(() => [...text].every((character) => hasCharacter(this.face, character)));
  }

  /** The glyphs of a text in one script and direction, from left to right. */
  shape(text: string, isRightToLeft: boolean): Glyph[] {
    return readingFont(() => {
      const run = this.face.layout(text);
      const glyphs = this.glyphsOf(run, this.embedder.encodeText(text).asString());
      // The layout takes its direction from the script, which is wrong for Arabic digits and for lone punctuation.
      const isReversed = run.direction === 'rtl' && SHAPING_TABLES.some((table) => table in this.face);
      return isReversed === isRightToLeft ? glyphs : glyphs.reverse();
    });
  }

  private glyphsOf({ glyphs, positions }: GlyphRun, codes: string): Glyph[] {
    const em = this.face.unitsPerEm;
    // Reading `bbox` would make the font remember the parts of accented letters as glyphs of no character.
    return glyphs.map(({ id, cbox, advanceWidth }, index) => {
      const { xAdvance = advanceWidth, xOffset = 0, yOffset = 0 } = positions?.[index] ?? {};
      const code = PDFHexString.of(codes.slice(index * DIGITS_PER_CODE, (index + 1) * DIGITS_PER_CODE));
      const ink = { left: cbox.minX / em, right: cbox.maxX / em, top: cbox.maxY / em, bottom: cbox.minY / em };
      this.usedGlyphs.add(id);
      return { font: this, code, advance: xAdvance / em, x: xOffset / em, y: yOffset / em, ink };
    });
  }

  async embed(): Promise<void> {
    if (this.usedGlyphs.size === 0) return;
    Object.assign(this.embedder, { customName: `${this.subsetTag()}+${this.font.name}` });
    await this.font.embed().catch(() => {
      throw unreadableFont();
    });
  }

  /** The name of a subset begins with six capitals, by which a program that joins PDFs tells it from others. */
  private subsetTag(): string {
    let hash = 0;
    for (const id of this.usedGlyphs) hash = (hash * 31 + id) % 26 ** TAG_LETTERS;
    const letters = Array.from({ length: TAG_LETTERS }, (_, place) => Math.floor(hash / 26 ** place) % 26);
    return String.fromCharCode(...letters.map((letter) => 'A'.charCodeAt(0) + letter));
  }
}
