/** A small seeded source of fractions. fast-check's own numbers lean to extremes, which makes dull maps. */
export function fractions(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;
  };
}
