const SMALL = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 2 });
const USUAL = new Intl.NumberFormat('en-US', { maximumFractionDigits: 2 });

export function count(amount: number, unit: string): string {
  return `${figure(amount)} ${amount === 1 ? unit.replace(/s$/, '') : unit}`;
}

export function figure(value: number): string {
  return (value < 1 ? SMALL : USUAL).format(value);
}

export function inBytes(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 1e6 ? `${(bytes / 1e3).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

export function list(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}

export function sentence(text: string): string {
  return `${text[0].toUpperCase()}${text.slice(1)}${/[.?]$/.test(text) ? '' : '.'}`;
}

/** The library's messages name flags of the command line. These are the studio's words for them. */
const FOR_FLAGS: readonly [flag: RegExp, words: string][] = [
  [/with --legend, as in --legend '(.*?)'/, 'in the Legend field under Text, as in $1'],
  [/with --legend/, 'in the Legend field under Text'],
  [/name the layer of walls with --wall-layer|give --wall-layer one of/, 'set Layer of walls, under File, to one of'],
  [/Check it with inspect.*?misread\./g, 'Look at the red overlay there, and try another threshold.'],
  [/ or within --radius of an obstacle.*/, ' or too near an obstacle.'],
  [/with --font FILE/, 'under Font'],
  [/--algorithm bug2/, 'Bug2'],
  [/--algorithm auto/, 'A*'],
  [/try --diagonal always/, 'set Diagonal moves to “always”'],
  [/choose an open cell with --\w+ X,Y/, 'drag it to an open cell'],
  [/give the ends with --from and --to/, 'drag the ends into place'],
  [/The (start|goal) (\d+),(\d+) is on a wall/, 'The $1, at row $3, column $2, is on a wall'],
  [
    /If \d is a passage in this file, use --wall \d/,
    'If walls and passages are the wrong way round, swap them under Text',
  ],
];

export function inStudioWords(message: string): string {
  return FOR_FLAGS.reduce((text, [flag, words]) => text.replace(flag, words), message);
}
