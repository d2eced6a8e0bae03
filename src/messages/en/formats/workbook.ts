import { defineMessages, type Speaker } from '../../message.js';
import { quote, type SizeParam, showSize } from '../../values.js';

/** How a drawn maze was read. Cells are named as in B3, and colours as in #FF8000. */
interface DrawingParams {
  readonly first: string;
  readonly last: string;
  readonly hasBorders: boolean;
  readonly walls: readonly string[];
  readonly floors: readonly string[];
  readonly start: string | undefined;
  readonly goal: string | undefined;
  readonly goalCount: number;
  readonly ignoresText: boolean;
}

const UNREAD = 'shapes, pictures and conditional formats are not read';

export const workbookErrors = /* @__PURE__ */ defineMessages('workbook', 'error', {
  tooLarge: () => 'the workbook unpacks to over 64 MB; save the sheet as CSV',
  partTooLarge: () => 'a row or a list of styles in the workbook is over the limit of 8 MB; save the sheet as CSV',
  tooManyCells: (size: SizeParam) =>
    `a sheet spans ${showSize(size)} cells, over the limit of 16 million; delete the stray ones`,
  nearlyEmpty: ({ count, ...size }: SizeParam & { count: number }) =>
    `a sheet spans ${showSize(size)} cells, but only ${count} are in use; delete the stray ones, or save it as CSV`,
  damaged: () => 'this is no .xlsx workbook, or it is damaged; save the sheet again, or as CSV',
  noMaze: () => `the sheet has no values, and its fills and borders make no maze; ${UNREAD}`,
  twoStarts: ({ first, second }: { first: string; second: string }) =>
    `cells ${first} and ${second} are both marked as the start; keep one`,
});

export const workbookNotes = /* @__PURE__ */ defineMessages('workbookNote', 'note', {
  description: () => 'spreadsheet',
  chosenSheet: ({ count, name }: { count: number; name: string }) => `Of ${count} sheets, ${quote(name)} was read.`,
  strays: ({ count, first }: { count: number; first: string }) =>
    count === 1
      ? `Cell ${first} lies far from the rest, and was left out.`
      : `${count} cells, from ${first} on, lie far from the rest, and were left out.`,
  drawn: (drawing: DrawingParams, say: Speaker) =>
    [sayWalls(drawing), sayEnds(drawing), drawing.ignoresText && 'Other text is ignored.', sayLegend(drawing, say)]
      .filter(Boolean)
      .join(' '),
  mainBlock: ({ first, last }: { first: string; last: string }) =>
    `The maze is in ${first}:${last}. The cells that stand apart from it were left out.`,
  stylesIgnored: () => 'The values were read. The fills and borders were not taken for walls.',
  noWalls: () => `No walls were found in the values, the fills or the borders; ${UNREAD}.`,
});

function sayWalls({ first, last, hasBorders, walls, floors }: DrawingParams): string {
  const kinds = [hasBorders && 'cell borders', walls.length > 0 && `cells filled with ${walls.join(' or ')}`];
  const floor = floors.length > 0 ? `, and ${floors.join(' or ')} is floor` : '';
  return `The maze is drawn in ${first}:${last}. Its walls are the ${kinds.filter(Boolean).join(' and the ')}${floor}.`;
}

function sayEnds({ start, goal, goalCount }: DrawingParams): string {
  const goals = goalCount > 1 ? `${goal} is one of ${goalCount} goals` : `${goal} is the goal`;
  const ends = [start && `${start} is the start`, goal && goals].filter(Boolean);
  return ends.length > 0 ? `${ends.join(', and ')}.` : '';
}

/** The example overrides the colour that is most in doubt. */
function sayLegend({ walls, floors }: DrawingParams, say: Speaker): string {
  if (walls.length + floors.length === 0) return '';
  const example = floors.length > 0 ? `${floors.at(-1)}=wall` : `${walls.at(-1)}=open`;
  return `To give a colour another meaning, use ${say.option('legend', example)}.`;
}
