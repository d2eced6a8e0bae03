// biome-ignore-all lint/suspicious/noControlCharactersInRegex: file signatures are bytes

const IMAGE_SIGNATURES = /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0)/s;

/** The kinds of file that need more than their own text, told by their first bytes. */
export function kindOf(bytes: Uint8Array): 'image' | 'netpbm' | 'xlsx' | 'tiled' | 'ros' | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, 8000)).replace(/^\xef\xbb\xbf/, '');
  if (IMAGE_SIGNATURES.test(head) || /^\s*<(\?xml|!|svg).*?(?<=<svg)[\s>]|^\s*<svg[\s>]/s.test(head)) return 'image';
  if (/^P[1-6]\s+(#[^\n]*\n\s*)*\d+\s/.test(head)) return 'netpbm';
  if (head.startsWith('PK\x03\x04')) return 'xlsx';
  if (/^\s*</.test(head) && /<map\s/.test(head)) return 'tiled';
  if (/"format"\s*:\s*"mazewright"/.test(head)) return undefined;
  if (/^\s*\{/.test(head) && /"(layers|tilesets|tiledversion|tilewidth)"\s*:/.test(head)) return 'tiled';
  const rosFields = head.match(
    /(^|[{,])\s*["']?(image|resolution|origin|negate|occupied_thresh|free_thresh)["']?\s*:/gm,
  );
  return rosFields && rosFields.length >= 2 ? 'ros' : undefined;
}
