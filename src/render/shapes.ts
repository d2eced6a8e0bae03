import type { Pixels } from '../core/pixels.js';
import type { Figure } from '../shapes/projection.js';

/** The few things that every kind of picture can draw. Lengths are pixels; lines have round ends. */
export type Shape =
  | { readonly kind: 'image'; readonly pixels: Pixels }
  | (Figure & { readonly color: string })
  | {
      readonly kind: 'line';
      readonly color: string;
      readonly width: number;
      /** Lengths of stroke and gap in turn. */
      readonly dash: readonly number[];
      /** x and y in turn. */
      readonly points: readonly number[];
    }
  | { readonly kind: 'disc'; readonly color: string; readonly x: number; readonly y: number; readonly radius: number }
  | {
      readonly kind: 'text';
      readonly color: string;
      readonly text: string;
      readonly x: number;
      /** The middle of a capital letter. */
      readonly y: number;
      readonly size: number;
      readonly anchor: 'start' | 'middle';
    };

export type ShapeOf<Kind extends Shape['kind']> = Extract<Shape, { kind: Kind }>;

/** Shapes from back to front. They are made on demand, and can be read once. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly shapes: Iterable<Shape>;
  /** How far shapes may reach beyond the edges. */
  readonly bleed?: number;
}

/** The width of a character, as a share of the text's size. */
export const CHARACTER_WIDTH = 0.6;
/** From the middle of a capital letter down to the baseline, as a share of the text's size. */
export const BASELINE_DROP = 0.36;
