// Text in other encodings than UTF-8. Nothing is detected: the option `encoding` names it.
import { MazeError } from '../core/errors.js';
import { encodingErrors } from '../messages/en/formats/load.js';
import type { Message } from '../messages/message.js';
import { quote } from '../messages/values.js';
import { textOf } from './content.js';
import { splitLines } from './text/lines.js';

/** What stands for bytes that could not be decoded. */
const REPLACEMENT = '\ufffd';

/** The decoder for the option `encoding`, if that is given. */
export function decoderFor(encoding: string | undefined): ((bytes: Uint8Array) => string) | undefined {
  if (encoding === undefined) return undefined;
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    return (bytes) => {
      try {
        return decoder.decode(bytes);
      } catch {
        throw new MazeError('unsupported', encodingErrors.wrongEncoding({ value: quote(encoding) }));
      }
    };
  } catch {
    throw new MazeError('invalid-option', encodingErrors.unknownEncoding({ value: quote(encoding) }));
  }
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/**
 * A reader's error, with advice on `encoding` if the bytes are not UTF-8. That is asked only after a failure, because
 * such bytes do no harm in a title or a comment. The code and the place stay.
 */
export function withEncodingAdvice(error: unknown, data: string | Uint8Array): unknown {
  if (!(error instanceof MazeError) || error.code === 'too-large') return error;
  // Text with a zero byte has been refused in words that name the option.
  if (typeof data === 'string' || data.includes(0) || isUtf8(data)) return error;
  const { code, line, column = 1, detail } = error;
  if (line === undefined) return new MazeError(code, encodingErrors.perhapsNotUtf8({ cause: detail }));
  const faultyLine = splitLines(textOf(data)).find(({ number }) => number === line);
  const problem = faultyLine?.text.includes(REPLACEMENT)
    ? encodingErrors.lineNotUtf8()
    : encodingErrors.perhapsNotUtf8({ cause: detail.params.cause as Message });
  return new MazeError(code, problem, { line, column });
}
