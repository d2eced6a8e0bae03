/** The part of gifenc that is used; the package has no types of its own. */
declare module 'gifenc' {
  type Palette = (readonly number[])[];
  interface FrameOptions {
    palette?: Palette;
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }
  export function GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array;
  };
  export function nearestColorIndex(palette: Palette, color: readonly number[]): number;
  const exports: typeof import('gifenc');
  export default exports;
}
