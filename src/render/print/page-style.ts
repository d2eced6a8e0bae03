import type { Size } from '../../core/point.js';
import { LEAST_TEXT_SIZE } from './text-block.js';

export const GREY = '#5b6472';

/** The sizes of text and space on a page, in points. */
export interface PageStyle {
  readonly title: number;
  readonly answers: number;
  readonly nameLine: number;
  readonly caption: number;
  readonly details: number;
  readonly footer: number;
  readonly pageNumber: number;
  readonly gap: number;
}

/** What lies within the usual margins of A4, for which the sizes below are chosen. */
const USUAL_AREA = 515 * 762;
const LEAST_SCALE = 0.65;

export function pageStyleFor({ width, height }: Size): PageStyle {
  const scale = Math.max(LEAST_SCALE, Math.sqrt((width * height) / USUAL_AREA));
  const text = (size: number): number => Math.max(LEAST_TEXT_SIZE, Math.round(size * scale));
  return {
    title: text(20),
    answers: text(14),
    nameLine: text(11),
    caption: text(12),
    details: text(8),
    footer: text(7),
    pageNumber: text(11),
    gap: 14 * scale,
  };
}
