// The steps between the content of a file and its reader: decoding, and taking it out of a code fence.
import { Content } from './content.js';
import { decoderFor, withEncodingAdvice } from './encoding.js';
import { FENCE_LINE, fencedBlock } from './fence.js';
import { looksLikeMaz } from './micromouse.js';
import type { ParseOptions } from './options.js';
import { syncReaders } from './readers.js';
import { isBinaryPicture, signatures } from './signatures.js';

function isBinary(content: Content): boolean {
  return isBinaryPicture(content) || signatures.workbook(content) || looksLikeMaz(content.firstBytes);
}

/** The content as the readers should see it. */
export function openContent(given: Content, options: ParseOptions): Content {
  const decode = decoderFor(options.encoding);
  if (isBinary(given)) return given;
  const content = decode && typeof given.data !== 'string' ? new Content(decode(given.data)) : given;
  return withoutFence(content, options);
}

/** Plain text keeps its fence, since its reader takes a title from above that. */
function withoutFence(content: Content, options: ParseOptions): Content {
  const block = FENCE_LINE.test(content.head) ? fencedBlock(content.text) : undefined;
  if (block === undefined) return content;
  const inner = new Content(block);
  const readers = [...Object.values(signatures), ...syncReaders.map(({ recognises }) => recognises)];
  return readers.some((recognises) => recognises(inner, options)) ? inner : content;
}

/** An error in reading what `openContent` gave, with advice if the encoding may be its cause. */
export function explained(error: unknown, content: Content): unknown {
  return isBinary(content) ? error : withEncodingAdvice(error, content.data);
}
