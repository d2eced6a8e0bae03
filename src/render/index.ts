export type { PictureOptions } from './layout.js';
export { drawPng } from './png.js';
export type { Scene } from './scene.js';
export { drawSvg } from './svg.js';
export { drawText, type TextOptions } from './text.js';
