/**
 * The median milliseconds of each contender, after a warm-up. They take turns, so that a slow spell of the
 * machine falls on all alike. A contender's `setUp` makes the argument of its `work`, and is not timed.
 */
export function medianTimes(contenders, rounds = 5) {
  const times = contenders.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, { work, setUp }] of contenders.entries()) {
      // The first run of a turn warms up, and pays for the garbage of the contender before.
      for (let run = 0; run <= 3; run++) {
        const input = setUp?.();
        const began = performance.now();
        work(input);
        if (run > 0) times[index].push(performance.now() - began);
      }
    }
  }
  return times.map((each) => each.sort((a, b) => a - b)[each.length >> 1]);
}

/** A number to three significant digits. */
export const figure = (value) => value.toLocaleString('en-US', { maximumSignificantDigits: 3 });

/** Prints a Markdown table, ready for the manual. */
export function printTable(heading, header, rows) {
  console.log(`\n### ${heading}\n`);
  for (const row of [header, header.map(() => '---'), ...rows]) console.log(`| ${row.join(' | ')} |`);
}

export function verify(condition, message) {
  if (!condition) throw new Error(`wrong answer: ${message}`);
}
