// Finds the width and the height of the tiles of a map, from the straight edges between them.
import type { Channels } from './colors.js';
import { percentile } from './histogram.js';
import { findPeriod, type Period } from './period.js';
import { middlePart, type Plane } from './planes.js';

const SHORTEST_PERIOD = 4;
const MIN_CONTRAST = 0.45;
/** The cells of a terminal are about twice as high as wide. */
const MAX_ASPECT = 2.4;
/** An edge counts as far as two runs of this many pixels agree on it, which those of textures and letters do not. */
const RUN = 6;

/** Those of the columns and of the rows. Undefined if there is no lattice. */
export function periodsOf(channels: Channels): Period[] | undefined {
  const inWhole = periodsIn(channels);
  if (inWhole) return inWhole;
  // The frame of a window has long edges that are on no lattice.
  const middle = channels.map(middlePart);
  const margins = [(channels[0].width - middle[0].width) / 2, (channels[0].height - middle[0].height) / 2];
  return periodsIn(middle)?.map((fit, axis) => ({ ...fit, offset: (fit.offset + margins[axis]) % fit.period }));
}

function periodsIn(channels: readonly Plane[]): Period[] | undefined {
  const { width, height } = channels[0];
  const profiles = [profileOf(channels, width, 1, height, width), profileOf(channels, height, width, width, 1)];
  const found = profiles.map((profile) => findPeriod(profile, SHORTEST_PERIOD)).map(ifClear);
  // Tiles are mostly square, and a sprite in each can pass for a line of the lattice.
  const longest = Math.max(...found.map((fit) => fit?.period ?? 0));
  if (longest === 0) return undefined;
  const [columns, rows] = found.map((fit, axis) => {
    if (fit && fit.period > 0.8 * longest) return fit;
    return ifClear(findPeriod(profiles[axis], 0.94 * longest, 1.06 * longest)) ?? fit;
  });
  if (!columns || !rows) return undefined;
  // A few lines may fall on a lattice by chance, unless they fit it well.
  const isConvincing = ({ period, contrast }: Period, side: number): boolean => contrast >= 1 - side / period / 20;
  if (!isConvincing(columns, width) || !isConvincing(rows, height)) return undefined;
  return Math.max(columns.period / rows.period, rows.period / columns.period) <= MAX_ASPECT
    ? [columns, rows]
    : undefined;
}

function ifClear(fit: Period | undefined): Period | undefined {
  return fit && fit.contrast >= MIN_CONTRAST ? fit : undefined;
}

/** How much straight edge lies along each of `count` lines, which are `across` apart and have pixels `along` apart. */
function profileOf(
  channels: readonly Plane[],
  count: number,
  across: number,
  length: number,
  along: number,
): Float64Array {
  const profile = new Float64Array(count);
  for (let line = 1; line < count - 1; line++) {
    for (let first = 0; first + 2 * RUN <= length; first += RUN) {
      let strongest = 0;
      for (const { values } of channels) {
        let before = 0;
        let after = 0;
        for (let step = 0, at = line * across + first * along; step < RUN; step++, at += along) {
          before += values[at + across] - values[at - across];
          after += values[at + RUN * along + across] - values[at + RUN * along - across];
        }
        if (before * after > 0) strongest = Math.max(strongest, Math.min(Math.abs(before), Math.abs(after)));
      }
      profile[line] += strongest;
    }
  }
  const grain = percentile([...profile], 0.25);
  return profile.map((value) => Math.max(0, value - grain));
}
