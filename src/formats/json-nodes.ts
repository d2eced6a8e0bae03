/** An object in a level editor's file. Nothing in it is checked yet. */
export interface JsonNode {
  readonly [field: string]: unknown;
}

/** The objects in a field that should be a list of them. */
export function nodesOf(list: unknown): JsonNode[] {
  return Array.isArray(list) ? list.filter((each) => typeof each === 'object' && each !== null) : [];
}

/** The object in a field that should hold one, or else an empty one. */
export function nodeOf(field: unknown): JsonNode {
  return nodesOf([field])[0] ?? {};
}

/** The number in a field, which XML holds as text, or 0 if it has none. */
export function numberOf(field: unknown): number {
  const number = Number(field);
  return Number.isFinite(number) ? number : 0;
}
