// Finds evenly spaced lines in a profile: a number for each column, or each row, of a picture.

/** Lines stand at `offset + k * period`. */
export interface Period {
  readonly period: number;
  readonly offset: number;
  /** From 0 to 1: how much emptier the middles between the lines are than the profile as a whole. */
  readonly contrast: number;
}

const BINS = 24;
/** The bins that make the middle between two lines: just over half. */
const MIDDLE_BINS = 13;
const MIN_LINES = 3;
const MOST_LINES = 600;
const PERFECT = 0.97;

export function findPeriod(
  profile: Float64Array,
  shortest: number,
  longestPeriod: number = profile.length / MIN_LINES,
): Period | undefined {
  const fits: Period[] = [];
  // From one try to the next, the last line moves by a small part of a period.
  for (
    let count = profile.length / longestPeriod;
    count <= MOST_LINES && profile.length / count >= shortest;
    count += 1 / 12
  ) {
    fits.push(fitOf(profile, profile.length / count));
  }
  const best = fits.reduce((most, { contrast }) => Math.max(most, contrast), 0);
  // A part of the true period fits as well as the period does, so the longest that fits nearly as well is taken.
  const slack = best > PERFECT ? 0.05 : 0.15 * best;
  const longest = fits.find(({ contrast }) => contrast > 0 && contrast >= best - slack);
  if (!longest) return undefined;
  const near = fits.filter(({ period }) => Math.abs(profile.length / period - profile.length / longest.period) < 0.8);
  return near.map((fit) => sharpened(profile, fit)).reduce((a, b) => (b.sharpness > a.sharpness ? b : a));
}

/** Folds the profile over one period, and looks for its emptiest middle. */
function fitOf(profile: Float64Array, period: number): Period {
  const sums = new Float64Array(BINS);
  const counts = new Float64Array(BINS);
  let total = 0;
  for (let at = 0; at < profile.length; at++) {
    const bin = Math.floor(((at + 0.5) * BINS) / period) % BINS;
    sums[bin] += profile[at];
    counts[bin]++;
    total += profile[at];
  }
  let emptiest = { first: 0, mean: Number.POSITIVE_INFINITY };
  for (let first = 0; first < BINS; first++) {
    let sum = 0;
    let count = 0;
    for (let bin = first; bin < first + MIDDLE_BINS; bin++) {
      sum += sums[bin % BINS];
      count += counts[bin % BINS];
    }
    if (sum / count < emptiest.mean) emptiest = { first, mean: sum / count };
  }
  const offset = (((emptiest.first + MIDDLE_BINS / 2) / BINS + 0.5) % 1) * period;
  return { period, offset, contrast: total > 0 ? 1 - (emptiest.mean * profile.length) / total : 0 };
}

/** Puts the lines on the middle of their weight. `sharpness` says how closely it gathers there. */
function sharpened(profile: Float64Array, fit: Period): Period & { sharpness: number } {
  let cosines = 0;
  let sines = 0;
  for (let at = 0; at < profile.length; at++) {
    const angle = (2 * Math.PI * (at + 0.5)) / fit.period;
    cosines += profile[at] * Math.cos(angle);
    sines += profile[at] * Math.sin(angle);
  }
  const offset = ((Math.atan2(sines, cosines) / (2 * Math.PI) + 1) % 1) * fit.period;
  return { ...fit, offset, sharpness: Math.hypot(sines, cosines) * fit.contrast };
}
