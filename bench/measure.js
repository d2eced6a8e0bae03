/** The median milliseconds of `work`, after a warm-up. `setUp` makes its argument, and is not timed. */
export function medianTime(work, { runs = 7, setUp = () => undefined } = {}) {
  const times = [];
  for (let run = -2; run < runs; run++) {
    const input = setUp();
    const began = performance.now();
    work(input);
    if (run >= 0) times.push(performance.now() - began);
  }
  return times.sort((a, b) => a - b)[runs >> 1];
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
