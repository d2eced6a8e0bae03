import { defineMessages, type Message, type Speaker } from '../../message.js';
import { type PointParam, type SizeParam, showPoint, showSize } from '../../values.js';

/** What stands between the cells of a matrix. */
export type SeparatorName = 'semicolon' | 'bar' | 'comma' | 'tab' | 'space';

interface LineParam {
  readonly line: number;
}

/** The layout of hexagons that the indents of a text show. */
interface DrawnLayout {
  readonly drawn: string;
}

interface RaggedRow {
  readonly length: number;
  /** The usual length of a row, and a line that has it. */
  readonly width: number;
  readonly usualLine: number;
}

/** One way to take the numbers on a line of ends. */
export interface EndReading {
  readonly columnFirst: boolean;
  readonly base: 0 | 1;
  readonly start?: PointParam;
  readonly goals: readonly PointParam[];
}

interface WallDigits {
  readonly north: number;
  readonly east: number;
  readonly south: number;
  readonly west: number;
  readonly bitsAreOpenings: boolean;
}

function optionsFor({ start, goals }: EndReading, say: Speaker): string {
  return [start && say.option('from', showPoint(start)), ...goals.map((goal) => say.option('to', showPoint(goal)))]
    .filter(Boolean)
    .join(' ');
}

function giveEnds(say: Speaker): string {
  return `give the ends with ${say.option('from')} and ${say.option('to')}`;
}

export const textErrors = /* @__PURE__ */ defineMessages('text', 'error', {
  empty: () => 'the maze is empty; it should hold rows of 0 and 1, or of # and spaces',
  emptyCell: () => 'this cell is empty; fill it with 0 or 1',
  raggedRow({ length, width, usualLine }: RaggedRow) {
    const fix = length < width ? `add ${width - length}` : `remove ${length - width}`;
    return `this row has ${length} ${length === 1 ? 'cell' : 'cells'}, but line ${usualLine} has ${width}; ${fix}`;
  },
  mostlyPadding: (size: SizeParam) =>
    `this line is far longer than the others, and would make a map of ${showSize(size)} that is nearly all blank; shorten it`,
  wallsDisagree: ({ room }: { room: number }) =>
    `room ${room} of this row disagrees with its neighbour to the right or below about the wall between them`,
  whichEnds({ line, readings }: LineParam & { readings: readonly EndReading[] }, say: Speaker) {
    const choices = readings.map((reading) => `if from ${reading.base}, give ${optionsFor(reading, say)}`);
    return `the ends on line ${line} may count from 0 or from 1; ${choices.join('; ')}`;
  },
  endsDoNotFit: ({ line }: LineParam, say: Speaker) =>
    `the ends on line ${line} lie on walls or outside the maze, however they are counted; ${giveEnds(say)}`,
  raggedHexagons: ({ drawn }: DrawnLayout, say: Speaker) =>
    `the rows differ in length, and are indented like hexagons; make them equally long, or use ${say.option('hex', drawn)}`,
  otherHexLayout: ({ drawn, given }: DrawnLayout & { given: string }, say: Speaker) =>
    `the lines are indented as in the layout ${drawn}, not ${given}; use ${say.option('hex', drawn)}, or change the indents`,
  wrongSizeLine({ stated, width, height }: SizeParam & { stated: readonly string[] }) {
    const problem = `the size line says ${stated.join(' by ')}, but ${height} rows of ${width} cells follow`;
    return `${problem}; fix the rows, or make it "${height} ${width}"`;
  },
});

export const literalErrors = /* @__PURE__ */ defineMessages('literal', 'error', {
  empty: () => 'the array is empty; it should hold rows of 0 and 1',
  secondArray: ({ line }: LineParam) => `a second array (the first is at line ${line}); keep only the maze`,
  tooDeep: () => 'brackets nest too deeply; a maze is a list of rows, like [[0, 1], [0, 0]]',
  strayCloser: ({ closer }: { closer: string }) => `this "${closer}" closes nothing; remove it`,
  wrongCloser: ({ closer, opener, line }: LineParam & { closer: string; opener: string }) =>
    `this "${closer}" closes nothing; close the "${opener}" of line ${line} first`,
  neverClosed: ({ opener, closer }: { opener: string; closer: string }) =>
    `this "${opener}" is never closed; add "${closer}"`,
  notOnlyRows: () => 'this list holds more than rows; write out every row in its own brackets',
});

export const thinWallErrors = /* @__PURE__ */ defineMessages('thinWalls', 'error', {
  noBottom: () => 'the drawing ends without its bottom wall; add that line',
  notAlternating: () => 'lines of walls and lines of rooms must alternate; add or remove a line above this one',
  oneSide: () => 'the drawing has only one side; add the other',
  outOfLine: () => 'this wall is out of line with the corners; add or remove a space before it',
  halfDrawn: () => 'this wall is half drawn; finish it or remove it',
});

/** How a text was read. The last two add to another description. */
export const textDescriptions = /* @__PURE__ */ defineMessages('textForm', 'note', {
  art: () => 'character art',
  packedMatrix: () => 'matrix, with no separator',
  separatedMatrix: ({ separator }: { separator: SeparatorName }) => `matrix, separated by ${separator}s`,
  literal: () => 'array literal',
  thinWalls: () => 'thin walls',
  wallDigits: () => 'a number for the walls of each room',
  honeycomb: () => 'hexagons, typed as they lie',
  underSizeLine: ({ form }: { form: Message }, say: Speaker) => `${say.message(form)}, under a size line`,
  withWallDigit: ({ form, wall }: { form: Message; wall: 0 | 1 }, say: Speaker) =>
    `${say.message(form)}; ${wall} is a wall`,
});

export const textNotes = /* @__PURE__ */ defineMessages('textNote', 'note', {
  endsSkipped: ({ line }: LineParam, say: Speaker) => `Line ${line} was skipped as words; ${giveEnds(say)}.`,
  endsRead: ({ line, columnFirst, base }: LineParam & EndReading, say: Speaker) =>
    `Took the ends from line ${line}, as ${columnFirst ? 'column and row' : 'row and column'} from ${base}; if that is wrong, ${giveEnds(say)}.`,
  freehand: ({ line }: LineParam) =>
    `The walls are not evenly spaced (see line ${line}), so each character was read as a cell.`,
  endsUnclear: ({ line }: LineParam) => `The ends on line ${line} are unclear, and were not used.`,
  endsMarked: ({ line }: LineParam) => `The numbers on line ${line} were skipped, because the maze marks its ends.`,
  wallDigits: ({ north, east, south, west, bitsAreOpenings }: WallDigits, say: Speaker) =>
    `Took each number for the ${bitsAreOpenings ? 'openings' : 'walls'} of a room: north ${north}, east ${east}, south ${south}, west ${west}. With any ${say.option('legend')}, they are cells.`,
  valuesSkipped: ({ line }: LineParam, say: Speaker) => `The values on line ${line} were skipped; ${giveEnds(say)}.`,
  captionSkipped: ({ line }: LineParam) => `The words below the maze, from line ${line}, were skipped.`,
  blankLineSkipped: ({ line }: LineParam) => `Line ${line} is blank, and was skipped.`,
  blankLineIsFloor: ({ line }: LineParam) => `Line ${line} is blank, and was read as a row of floor.`,
  blankColumns: () => 'Every second column is blank, and was read as a gap between cells.',
  columnLabels: ({ line }: LineParam) => `Line ${line} was read as column labels.`,
  rowLabels: () => 'The first column was read as row labels.',
  emptyCells: () => 'Empty cells were read as 0.',
  mayBeHexagons: ({ drawn }: DrawnLayout, say: Speaker) =>
    `The rows are indented like hexagons, but were read as squares; for hexagons, use ${say.option('hex', drawn)}.`,
  outsideHoneycomb: ({ count }: { count: number }) =>
    `The hexagons do not fill a rectangle; ${count === 1 ? '1 cell was added as a wall' : `${count} cells were added as walls`}.`,
  severalWallSymbols({ symbols }: { symbols: readonly string[] }, say: Speaker) {
    const list = symbols.map((symbol) => `"${symbol}"`).join(' and ');
    return `${list} were read as walls; ${say.option('legend')} can give one another meaning.`;
  },
});
