type NumberArray = Uint8Array | Int32Array | Float32Array | Float64Array;

/** A longer copy of an array: twice as long, unless told otherwise. */
export function grown<T extends NumberArray>(array: T, length: number = array.length * 2): T {
  const longer = new (array.constructor as new (length: number) => T)(length);
  longer.set(array);
  return longer;
}
