// A first look at a whole picture: where a maze may be, and which edges a reading of it should explain.
import type { Point } from '../../core/point.js';
import { mostCommon } from '../text/lines.js';
import { type Blob, extentOf, findBlobs, maskOf } from './blobs.js';
import { areaOf, contains, overlapOf, unionOf, withMargin } from './boxes.js';
import { gradientsOf } from './edges.js';
import { histogramOf, otsuMeans, quantile } from './histogram.js';
import { above, type Box, makePlane, type Plane, sizeOf } from './planes.js';
import { cellOf, pixelOf, type View } from './view.js';

/** A pixel on a long edge. */
export interface EdgePoint extends Point {
  readonly strength: number;
}

export interface Survey {
  /** Boxes of pixels that may hold the maze, the likeliest first. */
  readonly regions: readonly Box[];
  /** An even sample of the long edges. */
  readonly edges: readonly EdgePoint[];
  /** How many pixels of the picture were taken as one, along each side. */
  readonly scale: number;
  /** The strength of the long edge at a pixel, or 0. */
  strengthAt(pixel: Point): number;
}

const FAINTEST_EDGE = 14;
/** Edges that span less of the picture than this are letters and grain. */
const LONG_EDGE_SHARE = 0.07;
const LEAST_TILES = 16;
const MOST_EDGE_POINTS = 12_000;
/** A region takes in this share of its size on each side, for the outer wall and the marks beside it. */
const REGION_MARGIN = 0.09;
/** Regions that have this share of their area in common are the same. */
const SAME_REGION = 0.75;

/** `ends` are pixels that the maze must hold. */
export function surveyOf(view: View, whole: Box, ends: readonly Point[]): Survey {
  const { across, down } = gradientsOf(view.channels);
  const strengths = makePlane(
    across,
    across.values.map((value, at) => Math.max(value, down.values[at])),
  );
  const counts = histogramOf(strengths.values);
  const { low, high } = otsuMeans(counts);
  const clear = Math.max(FAINTEST_EDGE, (low + high) / 2);
  const faint = Math.max(FAINTEST_EDGE, 4 * quantile(counts, 0.3));
  const [clearEdges, faintEdges] = [clear, Math.min(faint, clear)].map((level) =>
    findBlobs(above(strengths, strengths.values, level), 8),
  );

  const minExtent = LONG_EDGE_SHARE * Math.min(strengths.width, strengths.height);
  const regions: Box[] = [];
  for (const { list } of [clearEdges, faintEdges]) {
    const holdsEnd = (blob: Blob): boolean =>
      ends.length === 0 || ends.some((end) => contains(regionRound(blob, view, whole), end));
    const tangle = largestTangle(
      list.filter((blob) => extentOf(blob) >= minExtent),
      holdsEnd,
    );
    if (tangle) regions.push(regionRound(tangle, view, whole));
  }
  const tileOutlines = repeatedSquares(faintEdges.list);
  const isLong = maskOf(faintEdges, (blob) => extentOf(blob) >= minExtent || tileOutlines.has(blob));
  const long = makePlane(
    strengths,
    strengths.values.map((strength, at) => strength * isLong[at]),
  );
  function strengthAt(pixel: Point): number {
    const { x, y } = cellOf(view, pixel);
    return long.values[y * long.width + x] ?? 0;
  }
  return { regions: distinct([...regions, whole], whole), edges: sampleOf(long, view), scale: view.stepX, strengthAt };
}

/** Between wide grid lines, the edge of each tile is a square of its own. */
function repeatedSquares(edges: readonly Blob[]): Set<Blob> {
  const squares = edges.filter((edge) => extentOf(edge) > 5 && Math.abs(sizeOf(edge).width - sizeOf(edge).height) <= 1);
  const side = mostCommon(squares.map(extentOf)) ?? 0;
  const alike = squares.filter((square) => Math.abs(extentOf(square) - side) <= 1);
  return new Set(alike.length >= LEAST_TILES ? alike : []);
}

/** How much longer an edge is than a plain frame of its size would be. Edges are two pixels wide, and lines have two. */
function windingOf(blob: Blob): number {
  const { width, height } = sizeOf(blob);
  return blob.area - 8 * (width + height);
}

/** The box round the edge that winds most, and round those that reach into it. */
function largestTangle(edges: readonly Blob[], mayLead: (edge: Blob) => boolean): Box | undefined {
  const sorted = edges.toSorted((a, b) => windingOf(b) - windingOf(a));
  const first = sorted.find(mayLead);
  if (!first || windingOf(first) <= 0) return undefined;
  let box: Box = first;
  for (const edge of sorted) {
    const shared = areaOf(overlapOf(box, edge));
    const isFrame = shared === areaOf(box) && windingOf(edge) < windingOf(first) / 2;
    const reachesIn = shared > Math.min(areaOf(box), areaOf(edge)) / 8;
    const isAsWinding = windingOf(edge) > windingOf(first) / 4 && areaOf(overlapOf(withMargin(box, 4), edge)) > 0;
    if (!isFrame && (reachesIn || isAsWinding)) box = unionOf([box, edge]);
  }
  return box;
}

function regionRound(box: Box, view: View, whole: Box): Box {
  const first = pixelOf(view, { x: box.left, y: box.top });
  const last = pixelOf(view, { x: box.right, y: box.bottom });
  const margin = Math.round(REGION_MARGIN * Math.max(last.x - first.x, last.y - first.y));
  return overlapOf(withMargin({ left: first.x, top: first.y, right: last.x, bottom: last.y }, margin), whole);
}

function distinct(boxes: readonly Box[], whole: Box): Box[] {
  const areSame = (a: Box, b: Box): boolean => areaOf(overlapOf(a, b)) >= SAME_REGION * areaOf(unionOf([a, b]));
  const snapped = boxes.map((box) => (areSame(box, whole) ? whole : box));
  return snapped.filter((box, index) => !snapped.slice(0, index).some((earlier) => areSame(box, earlier)));
}

function sampleOf({ width, values }: Plane, view: View): EdgePoint[] {
  const total = values.length - histogramOf(values)[0];
  // An odd stride does not fall in with the two sides of a line.
  const stride = Math.ceil(total / MOST_EDGE_POINTS) | 1;
  const points: EdgePoint[] = [];
  let passed = 0;
  for (let at = 0; at < values.length; at++) {
    if (values[at] === 0 || passed++ % stride !== 0) continue;
    const { x, y } = pixelOf(view, { x: at % width, y: Math.floor(at / width) });
    points.push({ x, y, strength: values[at] });
  }
  return points;
}
