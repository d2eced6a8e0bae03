// What the names in a level editor's file say.
import { quote } from '../messages/values.js';

const WALL_NAME = /colli(sion|de)|obstacle|(^|[^a-z])(walls?|solids?|blocked|blocking)([^a-z]|$)/i;
const NOT_WALL_NAME = /(^|[^a-z])(no|non|not|without)([^a-z]|colli|solid)|deco|shadow/i;
export const MAX_LISTED_NAMES = 30;

export function isNamedLikeWalls(name: string): boolean {
  const words = name.replace(/([a-z])([A-Z])/g, '$1 $2');
  return WALL_NAME.test(words) && !NOT_WALL_NAME.test(words);
}

/** The names of layers or levels, for a message. */
export function quotedNames(named: readonly { readonly name: string }[]): string[] {
  return named.slice(0, MAX_LISTED_NAMES).map(({ name }) => quote(name));
}
