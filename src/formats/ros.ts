import { parse } from 'yaml';
import { distancesTo } from '../core/clearance.js';
import { MazeError, oneOf } from '../core/errors.js';
import { Grid } from '../core/grid.js';
import type { Pixels } from '../core/pixels.js';
import { Maze } from '../maze/maze.js';
import { type RosField, rosErrors, rosNotes } from '../messages/en/formats/ros.js';
import { quote } from '../messages/values.js';
import { lumaOf } from './picture/colors.js';
import { makeSource } from './source.js';

export interface RosOptions {
  /** Keeps the middle of a round robot farther than this many metres from the middle of any wall cell. */
  readonly radius?: number;
  /** What unknown cells are; `wall` unless given. */
  readonly unknown?: 'wall' | 'open';
}

const LONGEST_YAML = 100_000;

interface Description {
  readonly image: string;
  readonly resolution: number;
  readonly origin: readonly number[];
  readonly negate: boolean;
  readonly occupied: number;
  readonly free: number;
  readonly mode: string;
}

function describe(text: string): Description {
  if (text.length > LONGEST_YAML) throw new MazeError('too-large', rosErrors.tooLarge());
  let fields: Record<string, unknown>;
  try {
    fields = parse(text, { logLevel: 'error' });
  } catch (error) {
    throw new MazeError(
      'bad-syntax',
      rosErrors.notYaml({ reason: (error as Error).message.split('\n')[0].replace(/:$/, '') }),
    );
  }
  const refuse = (field: RosField): never => {
    const value = fields?.[field];
    const problem =
      value === undefined ? rosErrors.missingField({ field }) : rosErrors.badField({ field, value: quote(value) });
    throw new MazeError('bad-syntax', problem);
  };
  const toNumber = (value: unknown): number =>
    typeof value === 'number' || (typeof value === 'string' && value.trim()) ? Number(value) : Number.NaN;
  const share = (name: RosField): number =>
    toNumber(fields[name]) >= 0 && toNumber(fields[name]) <= 1 ? toNumber(fields[name]) : refuse(name);
  if (typeof fields?.image !== 'string') refuse('image');
  const resolution = toNumber(fields.resolution);
  const origin = Array.isArray(fields.origin) ? fields.origin.map(toNumber) : [];
  const negate = String(fields.negate).toLowerCase();
  const mode = String(fields.mode ?? 'trinary').toLowerCase();
  return {
    image: fields.image as string,
    resolution: resolution > 0 && Number.isFinite(resolution) ? resolution : refuse('resolution'),
    origin: origin.length === 3 && origin.every(Number.isFinite) ? origin : refuse('origin'),
    negate: /^(\d+|true|false|yes|no)$/.test(negate) ? !['0', 'false', 'no'].includes(negate) : refuse('negate'),
    occupied: share('occupied_thresh'),
    free: share('free_thresh'),
    mode: ['trinary', 'scale', 'raw'].includes(mode) ? mode : refuse('mode'),
  };
}

function stateOf(
  { mode, negate, occupied, free }: Description,
  grey: number,
  alpha: number,
): 'open' | 'wall' | 'unknown' {
  if (mode === 'raw') return grey > 100 ? 'unknown' : grey === 100 ? 'wall' : 'open';
  const occupancy = (negate ? grey : 255 - grey) / 255;
  if (alpha < 255) return 'unknown';
  if (occupancy >= occupied) return 'wall';
  return occupancy <= free || mode === 'scale' ? 'open' : 'unknown';
}

/** Reads a map's YAML and its image as nav2 does. */
export async function readRos(
  text: string,
  readImage: (name: string) => Promise<Pixels>,
  { radius = 0, unknown = 'wall' }: RosOptions,
): Promise<Maze> {
  oneOf('unknown', unknown, ['wall', 'open']);
  if (!(radius >= 0)) throw new MazeError('invalid-option', rosErrors.badRadius({ value: quote(radius) }));
  const map = describe(text);
  const { width, height, data } = await readImage(map.image);
  const walls = new Uint8Array(width * height);
  for (let cell = 0, at = 0; cell < walls.length; cell++, at += 4) {
    const state = stateOf(map, lumaOf(data[at], data[at + 1], data[at + 2]), data[at + 3]);
    walls[cell] = Number((state === 'unknown' ? unknown : state) === 'wall');
  }
  if (radius > 0 && walls.includes(1)) {
    const distances = distancesTo(walls, width);
    for (let cell = 0; cell < walls.length; cell++)
      if (distances[cell] * map.resolution <= radius * (1 + 1e-6)) walls[cell] = 1;
  }
  const [x, y, yaw] = map.origin;
  const description = rosNotes.description({ resolution: map.resolution, unknown });
  const notes = map.mode === 'trinary' ? [] : [rosNotes.onlyFullyOccupied({ mode: map.mode })];
  return new Maze(Grid.fromFlat(width, height, walls), {
    frame: { kind: 'metres', resolution: map.resolution, origin: { x, y }, yaw },
    diagonal: 'no-corners',
    source: makeSource('ros', description, notes),
  });
}
