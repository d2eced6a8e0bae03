export { drawGif, type GifOptions } from './gif.js';
export type { PictureOptions } from './layout.js';
export { type RouteStyle, routeStyle } from './palette.js';
export { drawPdf, type PdfOptions } from './pdf.js';
export { drawPng } from './png.js';
export type { Scene } from './scene.js';
export { drawSvg } from './svg.js';
export { drawText, type TextOptions } from './text.js';
export { drawWorksheets, type Puzzle, type WorksheetOptions } from './worksheets.js';
