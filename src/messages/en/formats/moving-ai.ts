import { defineMessages, type NoParams, type Speaker } from '../../message.js';

export const movingAiErrors = /* @__PURE__ */ defineMessages('movingAi', 'error', {
  missingSize: ({ keyword }: { keyword: 'width' | 'height' }) =>
    `a Moving AI map needs a line such as "${keyword} 64" above "map"`,
  wrongHeight: ({ height, rows }: { height: number; rows: number }) =>
    `the height is given as ${height}, but ${rows} rows follow; fix one of them`,
  wrongWidth: ({ width, length }: { width: number; length: number }) =>
    `this row has ${length} cells, but the width is given as ${width}; fix one of them`,
  noMarks: (_: NoParams, say: Speaker) =>
    `a Moving AI map has no marks; give the ends with ${say.option('from')} and ${say.option('to')}`,
});

export const movingAiNotes = /* @__PURE__ */ defineMessages('movingAiNote', 'note', {
  description: () => 'Moving AI map',
  waterIsWall: () => 'Water (W) cannot be entered from land, and was read as wall.',
});
