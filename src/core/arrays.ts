type NumberArray = Uint8Array | Int32Array | Float32Array | Float64Array;

/** A longer copy of an array: twice as long, unless told otherwise. */
export function grown<T extends NumberArray>(array: T, length: number = array.length * 2): T {
  const longer = new (array.constructor as new (length: number) => T)(length);
  longer.set(array);
  return longer;
}

/** Binary search in ascending numbers, of which the first is at most `limit`. */
export function lastIndexAtMost(ascending: NumberArray, limit: number): number {
  let low = 0;
  let high = ascending.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (ascending[middle] <= limit) low = middle;
    else high = middle - 1;
  }
  return low;
}
