/**
 * For each cell, `y * width + x`, the straight-line distance to the nearest cell whose mask is not 0.
 * It is exact and takes linear time: distances down each column, then a lower envelope of parabolas along each row.
 */
export function distancesTo(mask: Uint8Array, width: number): Float32Array {
  const far = width + mask.length / width;
  const distances = new Float32Array(mask.length);
  for (let cell = 0; cell < mask.length; cell++) {
    if (mask[cell] === 0) distances[cell] = cell < width ? far : distances[cell - width] + 1;
  }
  for (let cell = mask.length - width - 1; cell >= 0; cell--) {
    if (distances[cell + width] + 1 < distances[cell]) distances[cell] = distances[cell + width] + 1;
  }
  const squares = new Float64Array(width);
  /** Parabola `columns[k]` is the lowest from `bounds[k]` to `bounds[k + 1]`. */
  const columns = new Int32Array(width);
  const bounds = new Float64Array(width + 1);
  for (let first = 0; first < mask.length; first += width) {
    let count = 0;
    for (let x = 0; x < width; x++) {
      squares[x] = distances[first + x] ** 2;
      let crossing = Number.NEGATIVE_INFINITY;
      for (; count > 0; count--) {
        const other = columns[count - 1];
        crossing = (squares[x] + x * x - squares[other] - other * other) / (2 * (x - other));
        if (crossing > bounds[count - 1]) break;
      }
      columns[count] = x;
      bounds[count++] = crossing;
    }
    for (let x = width - 1; x >= 0; x--) {
      while (bounds[count - 1] > x) count--;
      distances[first + x] = Math.sqrt(squares[columns[count - 1]] + (x - columns[count - 1]) ** 2);
    }
  }
  return distances;
}
