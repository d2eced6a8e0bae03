/** The sides on which a line-drawing character touches its neighbours. */
export const LEFT = 1;
export const RIGHT = 2;
export const UP = 4;
export const DOWN = 8;
export const HORIZONTAL = LEFT | RIGHT;
export const VERTICAL = UP | DOWN;

const GLYPHS: readonly [glyphs: string, arms: number][] = [
  ['-=–—−─━═┄┅┈┉╌╍╼╾', HORIZONTAL],
  ['|│┃║┆┇┊┋╎╏╽╿', VERTICAL],
  ['┌┍┎┏╒╓╔╭', DOWN | RIGHT],
  ['┐┑┒┓╕╖╗╮', DOWN | LEFT],
  ['└┕┖┗╘╙╚╰', UP | RIGHT],
  ['┘┙┚┛╛╜╝╯', UP | LEFT],
  ['├┝┞┟┠┡┢┣╞╟╠', VERTICAL | RIGHT],
  ['┤┥┦┧┨┩┪┫╡╢╣', VERTICAL | LEFT],
  ['┬┭┮┯┰┱┲┳╤╥╦', HORIZONTAL | DOWN],
  ['┴┵┶┷┸┹┺┻╧╨╩', HORIZONTAL | UP],
  ['+┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╪╫╬', HORIZONTAL | VERTICAL],
  ['╴╸', LEFT],
  ['╶╺', RIGHT],
  ['╵╹', UP],
  ['╷╻', DOWN],
];

const ARMS = /* @__PURE__ */ new Map(
  /* @__PURE__ */ GLYPHS.flatMap(([glyphs, arms]) => [...glyphs].map((glyph) => [glyph, arms] as const)),
);

/** 0 for a character that draws no line. */
export function armsOf(character: string | undefined): number {
  return character === ' ' || character === undefined ? 0 : (ARMS.get(character) ?? 0);
}

/** Which way an arrow points, as a step in x and y. */
export function arrowOf(character: string): readonly [dx: number, dy: number] | undefined {
  if ('>→⇨⇒➡▶►'.includes(character)) return [1, 0];
  if ('<←⇦⇐⬅◀◄'.includes(character)) return [-1, 0];
  if ('vV↓⇩⇓⬇▼'.includes(character)) return [0, 1];
  if ('^↑⇧⇑⬆▲'.includes(character)) return [0, -1];
  return undefined;
}
