import fc from 'fast-check';
import { diagonalRules, Grid } from '../../src/index.js';
import { fractions } from './fractions.js';
import { cellsOf, hexLayouts, isSame, keyOf, sidesOf } from './reference-moves.js';

export const KINDS = ['hex', 'wrap', 'links', 'exits', 'avoid', 'penalty'];
const COSTS = [1, 1, 1, 0.25, 2, 3.7, 50];
const LINK_COSTS = [0, 0.1, 1, 1, 2.5, 40];

/** Recipes for `makeWorld`; 'mixed' draws each kind by chance. */
export const recipes = (kind) =>
  fc.record({ seed: fc.nat(), kinds: kind === 'mixed' ? fc.subarray(KINDS) : fc.constant([kind]) });

/** A reference map, the same as a grid, and random edits of both. */
export function makeWorld({ seed, kinds }, side) {
  const random = fractions(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const has = (kind) => kinds.includes(kind);
  const hex = has('hex') ? pick(hexLayouts) : undefined;
  const wrap = has('wrap') ? pick(['x', 'y', 'xy']) : undefined;
  const length = (mustBeEven) =>
    mustBeEven ? 2 * Math.ceil((random() * side) / 2 || 1) : 1 + Math.floor(random() * side);
  const width = length(hex?.endsWith('q') && wrap?.includes('x'));
  const height = length(hex?.endsWith('r') && wrap?.includes('y'));
  const fill = (value) => Array.from({ length: height }, () => Array.from({ length: width }, value));
  const density = pick([0, 0.1, 0.25, 0.4]);
  const costs = pick([[1], [1], COSTS, [2, 3]]);
  const rows = fill(() => +(random() < density));
  const map = { rows, costs: fill(() => pick(costs)), diagonal: pick(diagonalRules), hex, wrap, links: [], exits: {} };
  const grid = Grid.from(rows, { hex, wrap, isWall: (tile) => tile === 1 });
  const cells = cellsOf(map);
  for (const { x, y } of cells) grid.setCost(x, y, map.costs[y][x]);

  const leads = (link, from, to) =>
    (isSame(link.from, from) && isSame(link.to, to)) ||
    (!link.oneWay && isSame(link.from, to) && isSame(link.to, from));
  const oneWayChance = pick([0, 0.5]);
  function addLink() {
    const link = { from: pick(cells), to: pick(cells), cost: pick(LINK_COSTS), oneWay: random() < oneWayChance };
    const isReplaced = (old) => leads(old, link.from, link.to) || (!link.oneWay && leads(old, link.to, link.from));
    map.links = [...map.links.filter((old) => !isReplaced(old)), link];
    grid.addLink(link.from, link.to, link);
  }
  function removeLink() {
    const link = pick(map.links);
    map.links = map.links.filter((other) => other !== link);
    if (link) grid.removeLink(link.from, link.to);
  }
  function setExits() {
    const cell = pick(random() < 0.5 ? cells : cells.slice(0, 2));
    map.exits[keyOf(cell)] = random() < 0.3 ? null : sidesOf(map).filter(() => random() < 0.4);
    grid.setExits(cell.x, cell.y, map.exits[keyOf(cell)]);
  }
  function editCell() {
    const { x, y } = pick([pick(cells), pick(cells), pick(map.links)?.from ?? pick(cells)]);
    if (random() < 0.3) map.costs[y][x] = pick(costs);
    else rows[y][x] = +(random() < 0.35);
    grid.setWall(x, y, rows[y][x] === 1);
    grid.setCost(x, y, map.costs[y][x]);
  }
  const repeat = (counts, action) => Array.from({ length: pick(counts) }, () => action());
  if (has('links')) repeat([0, 1, 2, 5, 70], addLink);
  if (has('exits')) repeat([0, 1, 5, cells.length], setExits);
  const edits = [
    editCell,
    editCell,
    ...(has('links') ? [addLink, removeLink] : []),
    ...(has('exits') ? [setExits] : []),
  ];

  function newRules() {
    const penalties = fill(() => pick([0, 0, 0, 0.5, 7]));
    return {
      ...(has('avoid') && { avoid: repeat([1, 3, 10], () => pick(cells)) }),
      ...(has('penalty') && { penalty: (x, y) => penalties[y][x] }),
    };
  }
  return {
    map,
    grid,
    cells,
    pick,
    newRules,
    newGoals: () => repeat([1, 1, 1, 2, 12], () => pick(cells)),
    edit: () => repeat([1, 1, 2, 6], () => pick(edits)()),
  };
}
