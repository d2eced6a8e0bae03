// A naive model of the rules, on plain arrays, that shares no code with the library.
// A map is { rows, costs?, diagonal }, where rows[y][x] is 1 for a wall.

export const isOpen = ({ rows }, x, y) => rows[y]?.[x] === 0;

export function isLegalMove(map, from, to) {
  const dx = Math.abs(to.x - from.x);
  const dy = Math.abs(to.y - from.y);
  if (Math.max(dx, dy) !== 1 || !isOpen(map, to.x, to.y)) return false;
  if (dx + dy === 1) return true;
  const sides = [isOpen(map, from.x, to.y), isOpen(map, to.x, from.y)];
  if (map.diagonal === 'no-corners') return sides[0] && sides[1];
  if (map.diagonal === 'one-corner') return sides[0] || sides[1];
  return map.diagonal === 'always';
}

export const moveCost = (map, from, to) => Math.hypot(to.x - from.x, to.y - from.y) * (map.costs?.[to.y][to.x] ?? 1);

/** The least total of `weigh` from the start to every cell, by relaxing moves until nothing changes. */
export function leastTotals(map, start, weigh = moveCost) {
  const totals = map.rows.map((row) => row.map(() => Infinity));
  if (!isOpen(map, start.x, start.y)) return totals;
  totals[start.y][start.x] = 0;
  const changed = [start];
  for (const from of changed) {
    for (const dy of [-1, 0, 1]) {
      for (const dx of [-1, 0, 1]) {
        const to = { x: from.x + dx, y: from.y + dy };
        if (!isLegalMove(map, from, to)) continue;
        const total = totals[from.y][from.x] + weigh(map, from, to);
        if (total >= totals[to.y][to.x] - 1e-12) continue;
        totals[to.y][to.x] = total;
        changed.push(to);
      }
    }
  }
  return totals;
}

export const leastTo = (totals, goals) => Math.min(...goals.map(({ x, y }) => totals[y][x]));

/** Walks a list of cells, and returns its cost. It throws at the first illegal move. */
export function walk(map, cells) {
  let cost = 0;
  for (let index = 1; index < cells.length; index++) {
    const [from, to] = [cells[index - 1], cells[index]];
    if (!isLegalMove(map, from, to)) throw new Error(`illegal move from ${from.x},${from.y} to ${to.x},${to.y}`);
    cost += moveCost(map, from, to);
  }
  return cost;
}
