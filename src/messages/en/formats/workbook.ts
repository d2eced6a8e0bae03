import { defineMessages } from '../../message.js';
import { type SizeParam, showSize } from '../../values.js';

export const workbookErrors = /* @__PURE__ */ defineMessages('workbook', 'error', {
  tooLarge: () => 'the workbook unpacks to over 64 MB; save the sheet as CSV',
  tooManyCells: (size: SizeParam) =>
    `a sheet spans ${showSize(size)} cells, over the limit of 16 million; delete the stray ones`,
  damaged: () => 'this is no .xlsx workbook, or it is damaged; save the sheet again, or as CSV',
});

export const workbookNotes = /* @__PURE__ */ defineMessages('workbookNote', 'note', {
  description: () => 'spreadsheet',
  chosenSheet: ({ count, name }: { count: number; name: string }) => `Of ${count} sheets, "${name}" was read.`,
});
