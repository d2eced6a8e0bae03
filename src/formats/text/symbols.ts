import { MazeError, type TextPlace } from '../../core/errors.js';
import { symbolErrors } from '../../messages/en/formats/symbols.js';
import { quote } from '../../messages/values.js';
import { GOAL, type Legend, OPEN, readLegend, START, UNKNOWN, WALL } from './legend.js';

export const WALL_SYMBOLS = '#%X*█';

const ART: readonly [symbols: string, meaning: number][] = [
  [WALL_SYMBOLS, WALL],
  [' .', OPEN],
  ['SAP', START],
  ['GEB', GOAL],
];

/** Digits as spreadsheets and programs write them: 1, 1.0, 1,0, 1.0e+00, 1f, 1L. Not 01, which is two cells. */
const NUMBER = /^([+-]?(?:0|[1-9]\d*)(?:[.,]\d*)?(?:e[+-]?\d+)?)[fdlu]?$/i;

/** What each symbol of a text means: by the legend, and otherwise by custom. */
export class Symbols {
  readonly wallDigit: 0 | 1;
  private readonly isWallDigitGiven: boolean;
  private readonly legend: Map<string, number>;
  private readonly customary = new Map<string, number>();

  constructor(legend: Legend = {}, givenWall?: 0 | 1) {
    const wall = givenWall === undefined ? 1 : givenWall;
    if (wall !== 0 && wall !== 1) {
      throw new MazeError('invalid-option', symbolErrors.badWallDigit({ value: quote(wall) }));
    }
    this.wallDigit = wall;
    this.isWallDigitGiven = givenWall !== undefined;
    this.legend = readLegend(legend);
    for (const [symbols, meaning] of ART) {
      for (const symbol of symbols) this.customary.set(symbol, meaning);
    }
    this.customary.set(String(wall), WALL);
    this.customary.set(String(1 - wall), OPEN);
  }

  /** One spelling for all the ways of writing a symbol. */
  canonical(token: string): string {
    if (this.legend.has(token)) return token;
    const upper = token.toUpperCase();
    if (this.customary.has(upper)) return upper;
    if (this.legend.has(upper)) return upper;
    const lower = token.toLowerCase();
    if (this.legend.has(lower)) return lower;
    if (upper === 'TRUE') return '1';
    if (upper === 'FALSE') return '0';
    const number = NUMBER.exec(token);
    return number ? String(Number(number[1].replace(',', '.'))) : token;
  }

  meaningOf(token: string): number {
    const symbol = this.canonical(token);
    return this.legend.get(symbol) ?? this.customary.get(symbol) ?? UNKNOWN;
  }

  knows(token: string): boolean {
    return this.meaningOf(token) !== UNKNOWN;
  }

  inLegend(token: string): boolean {
    return this.legend.has(token);
  }

  /** Whether the user has said what a symbol means, so that nothing may be inferred about it. */
  isStated(symbol: string): boolean {
    return this.inLegend(symbol) || (this.isWallDigitGiven && (symbol === '0' || symbol === '1'));
  }

  /** The same symbols, with some more that are walls unless the legend says otherwise. */
  withWalls(walls: Iterable<string>): Symbols {
    const copy = new Symbols({}, this.isWallDigitGiven ? this.wallDigit : undefined);
    for (const wall of walls) copy.legend.set(wall, WALL);
    for (const [symbol, meaning] of this.legend) copy.legend.set(symbol, meaning);
    return copy;
  }

  get hasLegend(): boolean {
    return this.legend.size > 0;
  }
}

/** `digit` is one that the token may have been typed for. */
export function unknownSymbol(token: string, place: TextPlace, digit?: string): MazeError {
  if (token === '\t') return new MazeError('unknown-symbol', symbolErrors.tab(), place);
  const isEasyToType = token.length <= 12 && !/[\s'\p{C}]/u.test(token);
  const problem = symbolErrors.unknown({
    value: quote(token),
    symbol: isEasyToType ? token : undefined,
    digit,
  });
  return new MazeError('unknown-symbol', problem, place);
}
