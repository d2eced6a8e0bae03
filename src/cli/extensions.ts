// The file extensions that help texts and messages list, from the library's tables.
import { mazeFormats } from '../index.js';
import { pictureFormats } from '../render/index.js';

function extensionsOf(formats: readonly { readonly extension: string }[]): string[] {
  return [...new Set(formats.map(({ extension }) => extension))];
}

export const MAZE_EXTENSIONS = extensionsOf(mazeFormats).join(', ');
export const PICTURE_EXTENSIONS = extensionsOf(pictureFormats).join(', ');
export const STILL_EXTENSIONS = extensionsOf(pictureFormats.filter(({ isAnimated }) => !isAnimated)).join(', ');
export const ANIMATED_EXTENSIONS = extensionsOf(pictureFormats.filter(({ isAnimated }) => isAnimated)).join(', ');
/** A bitmap shows only walls, so it is offered where there is no route to draw. */
export const BARE_PICTURE_EXTENSIONS = `${PICTURE_EXTENSIONS}, .pbm`;
