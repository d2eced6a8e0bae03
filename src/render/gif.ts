import { MazeError } from '../core/errors.js';
import type { Trace, TraceEvent } from '../core/trace.js';
import type { Maze } from '../maze/maze.js';
import { openGif } from './gif-writer.js';
import { Layout, type PictureOptions } from './layout.js';
import { DEAD_END, routeStyle, tint } from './palette.js';
import { composePicture, overlayShapes } from './picture.js';
import { Raster } from './raster.js';
import { endsOf, inPlaces } from './scene.js';

export interface GifOptions extends PictureOptions {
  /** The run to play before the scene is shown. Without it the GIF is a still picture. */
  readonly trace?: Trace;
}

const MOST_FRAMES = 120;
/** Large pictures get fewer frames, so that the time to encode them stays bounded. */
const MOST_PIXELS_IN_ALL = 150_000_000;
const LONGEST_SIDE = 65_535;
const RUN_MILLISECONDS = 7000;
const HOLD_MILLISECONDS = 3000;

/** Draws a run as the bytes of an animated GIF: the search as it spreads, and then the route. */
export async function drawGif(framed: Maze, scene: GifOptions = {}): Promise<Uint8Array> {
  const [maze, options] = inPlaces(framed, scene);
  const layout = new Layout(maze, options);
  const { width, height, shapes } = composePicture(maze, options, false);
  if (Math.max(width, height) > LONGEST_SIDE) {
    throw new MazeError('too-large', `a GIF has at most 65,535 pixels on a side, not ${width}×${height}; draw a PNG`);
  }
  const raster = new Raster(width, height);
  for (const shape of shapes) raster.paint(shape);

  const { color } = routeStyle(options.routes?.[0]?.algorithm ?? '');
  const [frontier, seen] = [tint(color, 0.4), tint(color, 0.82)];
  const colors: Partial<Record<TraceEvent['kind'], string>> = {
    reach: frontier,
    expand: seen,
    enter: tint(color),
    backtrack: DEAD_END,
    move: frontier,
    fill: seen,
  };
  const paintCell = ({ x, y }: TraceEvent, color: string): void =>
    raster.paint({ kind: 'boxes', color, boxes: [layout.cells(x, y, 1)] });
  const paintOverlay = (scene: PictureOptions): void => {
    for (const shape of overlayShapes(maze, layout, scene)) raster.paint(shape);
  };

  const writer = await openGif(raster);
  const events = options.trace?.length ?? 0;
  const frames = Math.min(events, MOST_FRAMES, Math.ceil(MOST_PIXELS_IN_ALL / (width * height)));
  let walker: TraceEvent | undefined;
  for (let frame = 1, next = 0; frame <= frames; frame++) {
    for (; next < (events * frame) / frames; next++) {
      const event = options.trace?.at(next) as TraceEvent;
      if (event.kind === 'move') {
        if (walker) paintCell(walker, seen);
        walker = event;
      }
      const fill = colors[event.kind];
      if (fill) paintCell(event, fill);
    }
    paintOverlay({ ends: endsOf(maze, options) });
    writer.addFrame(Math.min(200, RUN_MILLISECONDS / frames));
  }
  paintOverlay(options);
  writer.addFrame(HOLD_MILLISECONDS);
  return writer.finish();
}
