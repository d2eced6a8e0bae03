// Draws docs/speed.svg from the tables of routes in docs/performance.md. Usage: node bench/chart.js
import { readFileSync, writeFileSync } from 'node:fs';

const tables = [
  ...readFileSync('docs/performance.md', 'utf8').matchAll(
    /### (.*): µs a query\n\n\| Map +\| (.*?) +\|[^#]*?geometric mean(.*)/g,
  ),
];
if (tables.length === 0) throw new Error('docs/performance.md has no tables of routes');
const [LEFT, DECADE, GROUP] = [290, 100, 58];
const xOf = (ratio) => Math.round(LEFT + DECADE * Math.log10(ratio * 10));
const bottom = 14 + tables.length * GROUP;
const text = (x, y, words, anchor = 'start') => `<text x="${x}" y="${y}" text-anchor="${anchor}">${words}</text>`;

const axis = [0.1, 1, 10, 100, 1000].flatMap((ratio) => [
  `<path d="M${xOf(ratio)} 8V${bottom}" stroke="${ratio === 1 ? '#1f2937' : '#d9dee7'}"/>`,
  text(xOf(ratio), bottom + 18, ratio === 1 ? 'as fast as the rival' : `${ratio}×`, 'middle'),
]);
const bars = tables.flatMap(([, title, rival, means], group) => {
  const top = 14 + group * GROUP;
  const ratios = means
    .match(/[\d.]+/g)
    .slice(0, 2)
    .map(Number);
  return [
    text(12, top + 18, title),
    text(12, top + 36, `against ${rival}`),
    ...ratios.flatMap((ratio, index) => {
      const [from, to] = [xOf(1), xOf(ratio)].sort((a, b) => a - b);
      const y = top + 2 + 22 * index;
      return [
        `<path d="M${from} ${y}H${to}v19H${from}z" fill="${index ? '#0f766e' : '#8fd3ca'}"/>`,
        text(to + 6, y + 14, `${ratio}× ${index ? 'prepared' : 'unprepared'}`),
      ];
    }),
  ];
});
const size = `width="800" height="${bottom + 30}"`;
const head = `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="13" fill="#1f2937">`;
writeFileSync('docs/speed.svg', [head, `<rect ${size} fill="#fff"/>`, ...axis, ...bars, '</svg>\n'].join('\n'));
