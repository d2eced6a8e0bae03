// Writes Tiled maps for tests, and shows what was read from them.
import { loadMaze } from '../../src/formats/index.js';

const attributesOf = (fields) =>
  Object.entries(fields)
    .map(([name, value]) => ` ${name}="${value}"`)
    .join('');

export const element = (name, fields = {}, ...children) =>
  `<${name}${attributesOf(fields)}>${children.join('')}</${name}>`;

export const properties = (fields) =>
  element('properties', {}, ...Object.entries(fields).map(([name, value]) => element('property', { name, value })));

/** Unless `fields` says otherwise: orthogonal, and 5×4 tiles of 16 pixels. */
export const mapXml = (fields, ...children) =>
  element(
    'map',
    { orientation: 'orthogonal', width: 5, height: 4, tilewidth: 16, tileheight: 16, ...fields },
    ...children,
  );

export const tileset = (fields, ...tiles) =>
  element('tileset', { firstgid: 1, name: 'tiles', tilewidth: 16, tileheight: 16, ...fields }, ...tiles);

/** Each character of `rows` is a gid, or a dot for none. */
export function tileLayer(fields, rows) {
  const gids = [...rows.join('').replaceAll('.', '0')];
  const size = { width: rows[0].length, height: rows.length };
  return element('layer', { ...size, ...fields }, element('data', { encoding: 'csv' }, gids.join()));
}

export const object = (fields, ...children) => element('object', fields, ...children);
export const objectLayer = (name, ...objects) => element('objectgroup', { name }, ...objects);

export function open(map, { files = {}, ...options } = {}) {
  function readFile(name) {
    if (!(name in files)) throw new Error(`there is no ${name}`);
    return files[name];
  }
  return loadMaze(map, { readFile, ...options });
}

export function tilesIn({ x = 0, y = 0, width, height }) {
  return Array.from({ length: width * height }, (_, index) => ({
    x: x + (index % width),
    y: y + Math.floor(index / width),
  }));
}

export function isWall(maze, tile) {
  const { x, y } = maze.toCell(tile);
  return !maze.grid.isOpen(x, y);
}

/** The tiles that are walls, as in `2,1 3,1`. */
export function wallsOf(maze) {
  const area = maze.frame.kind === 'staggered' ? maze.frame : maze;
  return tilesIn({ width: area.width, height: area.height, ...maze.frame.origin })
    .filter((tile) => isWall(maze, tile))
    .map(({ x, y }) => `${x},${y}`)
    .join(' ');
}
