import { encode } from 'fast-png';
import { strFromU8 } from 'fflate';
import { MazeError } from '../core/errors.js';
import { MAX_FILE_BYTES } from '../core/limits.js';
import type { Maze } from '../maze/maze.js';
import type { PictureOptions } from './layout.js';
import { composePicture } from './picture.js';
import type { Shape } from './shapes.js';

/** XML readers limit the length of an attribute, so long paths are split. */
const BOXES_PER_PATH = 5000;

function short(value: number): number {
  return Math.round(value * 100) / 100;
}

/** Escapes markup, and drops the characters that XML forbids. */
function escaped(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ').replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function* elements(shape: Shape): Iterable<string> {
  if (shape.kind === 'image') {
    const { width, height } = shape.pixels;
    const base64 = btoa(strFromU8(encode(shape.pixels), true));
    yield `<image width="${width}" height="${height}" href="data:image/png;base64,${base64}"/>`;
    return;
  }
  const { color } = shape;
  if (shape.kind === 'boxes') {
    const parts: string[] = [];
    const flush = (): string => `<path fill="${color}" shape-rendering="crispEdges" d="${parts.splice(0).join('')}"/>`;
    for (const [left, top, width, height] of shape.boxes) {
      if (parts.push(`M${left} ${top}h${width}v${height}h-${width}z`) === BOXES_PER_PATH) yield flush();
    }
    if (parts.length > 0) yield flush();
  } else if (shape.kind === 'line') {
    const dash = shape.dash.length > 0 ? ` stroke-dasharray="${shape.dash.map(short).join(' ')}"` : '';
    const stroke = `fill="none" stroke="${color}" stroke-width="${short(shape.width)}"${dash}`;
    yield `<polyline ${stroke} points="${shape.points.map(short).join(' ')}"/>`;
  } else if (shape.kind === 'disc') {
    yield `<circle fill="${color}" cx="${short(shape.x)}" cy="${short(shape.y)}" r="${short(shape.radius)}"/>`;
  } else {
    const place = `x="${short(shape.x)}" y="${short(shape.y + shape.size * 0.36)}" text-anchor="${shape.anchor}"`;
    yield `<text fill="${color}" ${place} font-size="${short(shape.size)}">${escaped(shape.text)}</text>`;
  }
}

/** Draws a maze as the text of an SVG file. */
export function drawSvg(maze: Maze, options: PictureOptions = {}): string {
  const { width, height, shapes } = composePicture(maze, options);
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  const style = 'font-family="system-ui, sans-serif" stroke-linecap="round" stroke-linejoin="round"';
  let svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${style} role="img">\n`;
  svg += `<title>${escaped(maze.title ?? `Maze, ${maze.width}×${maze.height}`)}</title>\n`;
  for (const shape of shapes) {
    for (const element of elements(shape)) {
      if (svg.length + element.length > MAX_FILE_BYTES) {
        throw new MazeError('too-large', 'the SVG would be over the limit of 512 MB; draw a PNG instead');
      }
      svg += `${element}\n`;
    }
  }
  return `${svg}</svg>\n`;
}
