// Markdown's code fences, which come along when a file is copied from a chat or a README.

export const FENCE_LINE = /^[ \t]*(?:```|~~~)[^\r\n]*$/m;
/** It may stand only at the very top of a file, and is not needed. */
const XML_DECLARATION = /<\?xml [^<>\r\n]*\?>/;

/**
 * What stands between the fences, with the lines above it left empty so that the others keep their numbers.
 * Undefined unless the text has exactly one block.
 */
export function fencedBlock(text: string): string | undefined {
  const parts = text.split(FENCE_LINE, 4);
  if (parts.length !== 3) return undefined;
  const [above, block] = parts;
  return above.replace(/[^\r\n]+/g, '') + block.replace(XML_DECLARATION, '');
}
