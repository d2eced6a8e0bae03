import { explainRoute, type Maze, type Pixels, solveMaze } from 'mazewright';
import { loadMaze, type ReadOptions } from 'mazewright/formats';
import { drawPng } from 'mazewright/render';
import { lacksEnds, type Plan, planOf } from '../model/plan.js';
import type { Settings } from '../model/settings.js';
import { parseOptions } from './making.js';

/** A file, followed by those that it names, and how to read it. */
export interface Source {
  readonly files: readonly File[];
  readonly options: ReadOptions;
}

export interface Opened {
  readonly plan: Plan;
  readonly format: string | undefined;
  readonly notes: readonly string[];
  readonly lacksEnds: boolean;
  /** A drawn maze's picture, washed to show what was taken for wall. `corridor` is in cells. */
  readonly photo?: { bitmap: ImageBitmap; corridor: number; threshold: number; isLightOnDark: boolean };
}

const MOST_FILE_BYTES = 512_000_000;
const MOST_PIXELS = 64_000_000;

async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > MOST_FILE_BYTES) throw new Error('the file is over the limit of 512 MB');
  return new Uint8Array(await file.arrayBuffer());
}

async function decodeImage(bytes: Uint8Array): Promise<Pixels> {
  const bitmap = await createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>]), {
    colorSpaceConversion: 'none',
  });
  const { width, height } = bitmap;
  if (width * height > MOST_PIXELS) throw new Error('the studio opens pictures of up to 64 million pixels');
  const context = new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.drawImage(bitmap, 0, 0);
  return context.getImageData(0, 0, width, height);
}

export async function pixelsOf(file: File): Promise<Pixels> {
  const { width, height, data } = await decodeImage(await bytesOf(file));
  return { width, height, data };
}

export async function read({ files, options }: Source, settings: Settings): Promise<Maze> {
  const readFile = async (path: string): Promise<Uint8Array> => {
    const file = files.find(({ name }) => name === path.split(/[\\/]/).pop());
    if (!file) throw new Error(`it needs ${path}; open or drop the two files together`);
    return bytesOf(file);
  };
  return loadMaze(await bytesOf(files[0]), { ...parseOptions(settings), ...options, readFile, decodeImage });
}

export async function open({ source, settings }: { source: Source; settings: Settings }): Promise<Opened> {
  const maze = await read(source, settings);
  const { picture, grid } = maze;
  const opened = {
    plan: planOf(maze),
    format: maze.source?.format,
    notes: maze.source?.notes ?? [],
    lacksEnds: lacksEnds(maze),
  };
  if (!picture) return opened;
  const overlay = (await drawPng(maze, { readings: true, ends: { goals: [] } })) as Uint8Array<ArrayBuffer>;
  const { threshold, isLightOnDark } = picture;
  const corridor = (picture.corridor * grid.width) / picture.pixels.width;
  return {
    ...opened,
    notes: [...opened.notes, ...(opened.lacksEnds ? [] : explainRoute(maze, solveMaze(maze)))],
    photo: { bitmap: await createImageBitmap(new Blob([overlay])), corridor, threshold, isLightOnDark },
  };
}
