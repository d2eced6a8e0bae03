import { parse } from 'yaml';
import { distancesTo } from '../core/clearance.js';
import { MazeError, oneOf } from '../core/errors.js';
import { Grid } from '../core/grid.js';
import { Maze } from '../maze/maze.js';
import { type RosField, rosErrors, rosNotes } from '../messages/en/formats/ros.js';
import { quote } from '../messages/values.js';
import type { Content } from './content.js';
import { lumaOf } from './picture/colors.js';
import type { LoadContext } from './reader.js';
import { makeSource } from './source.js';

const MAX_YAML_LENGTH = 100_000;
const MODES = ['trinary', 'scale', 'raw'];
/** In raw mode a pixel's value is its occupancy in percent. */
const RAW_OCCUPIED = 100;

type Fields = Readonly<Record<string, unknown>>;

/** What a map's YAML says. */
interface Metadata {
  readonly image: string;
  readonly resolution: number;
  readonly origin: readonly number[];
  readonly negate: boolean;
  readonly occupiedThreshold: number;
  readonly freeThreshold: number;
  readonly mode: string;
}

/** Reads a map's YAML and its image as nav2 does. */
export async function read(content: Content, { options, readFile, decodeImage }: LoadContext): Promise<Maze> {
  const { radius = 0, unknown = 'wall' } = options;
  oneOf('meaningOfUnknownCells', unknown, ['wall', 'open']);
  if (!(radius >= 0)) throw new MazeError('invalid-option', rosErrors.badRadius({ value: quote(radius) }));
  const metadata = readMetadata(parseYaml(content.text));
  const { resolution, mode } = metadata;
  const { width, height, data } = await decodeImage(await readFile(metadata.image));

  const walls = new Uint8Array(width * height);
  for (let cell = 0, at = 0; cell < walls.length; cell++, at += 4) {
    const grey = lumaOf(data[at], data[at + 1], data[at + 2]);
    const state = stateOf(metadata, grey, data[at + 3]);
    const meaning = state === 'unknown' ? unknown : state;
    walls[cell] = Number(meaning === 'wall');
  }
  if (radius > 0 && walls.includes(1)) inflateWalls(walls, width, resolution, radius);

  const [x, y, yaw] = metadata.origin;
  const notes = mode === 'trinary' ? [] : [rosNotes.onlyFullyOccupied({ mode })];
  return new Maze(Grid.fromFlat(width, height, walls), {
    frame: { kind: 'metres', resolution, origin: { x, y }, yaw },
    diagonal: 'no-corners',
    source: makeSource('ros', rosNotes.description({ resolution, unknown }), notes),
  });
}

function parseYaml(text: string): Fields {
  if (text.length > MAX_YAML_LENGTH) throw new MazeError('too-large', rosErrors.tooLarge());
  try {
    return parse(text, { logLevel: 'error' }) ?? {};
  } catch (error) {
    const [firstLine] = (error as Error).message.split('\n');
    throw new MazeError('bad-syntax', rosErrors.notYaml({ reason: firstLine.replace(/:$/, '') }));
  }
}

function readMetadata(fields: Fields): Metadata {
  const { image } = fields;
  if (typeof image !== 'string') throw fieldError(fields, 'image');

  const resolution = toNumber(fields.resolution);
  if (!Number.isFinite(resolution) || resolution <= 0) throw fieldError(fields, 'resolution');

  const origin = Array.isArray(fields.origin) ? fields.origin.map(toNumber) : [];
  if (origin.length !== 3 || !origin.every(Number.isFinite)) throw fieldError(fields, 'origin');

  const negateText = String(fields.negate).toLowerCase();
  if (!/^(\d+|true|false|yes|no)$/.test(negateText)) throw fieldError(fields, 'negate');
  const negate = !['0', 'false', 'no'].includes(negateText);

  const occupiedThreshold = readFraction(fields, 'occupied_thresh');
  const freeThreshold = readFraction(fields, 'free_thresh');

  const mode = String(fields.mode ?? 'trinary').toLowerCase();
  if (!MODES.includes(mode)) throw fieldError(fields, 'mode');
  return { image, resolution, origin, negate, occupiedThreshold, freeThreshold, mode };
}

function readFraction(fields: Fields, field: RosField): number {
  const fraction = toNumber(fields[field]);
  if (fraction >= 0 && fraction <= 1) return fraction;
  throw fieldError(fields, field);
}

function toNumber(value: unknown): number {
  if (typeof value === 'number') return value;
  return typeof value === 'string' && value.trim() !== '' ? Number(value) : Number.NaN;
}

function fieldError(fields: Fields, field: RosField): MazeError {
  const value = fields[field];
  if (value === undefined) return new MazeError('bad-syntax', rosErrors.missingField({ field }));
  return new MazeError('bad-syntax', rosErrors.badField({ field, value: quote(value) }));
}

function stateOf(metadata: Metadata, grey: number, alpha: number): 'open' | 'wall' | 'unknown' {
  const { mode, negate, occupiedThreshold, freeThreshold } = metadata;
  if (mode === 'raw') {
    if (grey > RAW_OCCUPIED) return 'unknown';
    return grey === RAW_OCCUPIED ? 'wall' : 'open';
  }
  if (alpha < 255) return 'unknown';
  const occupancy = (negate ? grey : 255 - grey) / 255;
  if (occupancy >= occupiedThreshold) return 'wall';
  return occupancy <= freeThreshold || mode === 'scale' ? 'open' : 'unknown';
}

/** Makes a wall of every cell within `radius` metres of one. */
function inflateWalls(walls: Uint8Array, width: number, resolution: number, radius: number): void {
  const distances = distancesTo(walls, width);
  // Distances are single precision, so a cell at exactly the radius needs some slack.
  const limit = radius * (1 + 1e-6);
  for (let cell = 0; cell < walls.length; cell++) {
    if (distances[cell] * resolution <= limit) walls[cell] = 1;
  }
}
