import { MazeError } from '../core/errors.js';
import { checkPictureSize } from '../core/limits.js';
import type { Pixels } from '../core/pixels.js';
import { pictureFileErrors } from '../messages/en/formats/picture.js';

export async function decodeImage(bytes: Uint8Array): Promise<Pixels> {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const decode = buffer.toString('latin1', 0, 2) === 'BM' ? decodeBmp : decodeWithSharp;
  try {
    return await decode(buffer);
  } catch (error) {
    if (error instanceof MazeError) throw error;
    const [reason] = (error as Error).message.trim().split('\n');
    throw new MazeError('bad-syntax', pictureFileErrors.undecodable({ reason }));
  }
}

async function decodeWithSharp(buffer: Buffer): Promise<Pixels> {
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  const image = sharp(buffer, { limitInputPixels: false, failOn: 'error' });
  const { width, height } = await image.metadata();
  checkPictureSize(width, height);
  const { data, info } = await image
    .autoOrient()
    .toColourspace('srgb')
    .ensureAlpha()
    .raw({ depth: 'uchar' })
    .toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}

async function decodeBmp(buffer: Buffer): Promise<Pixels> {
  const headerSize = buffer.readUInt32LE(14);
  if (headerSize < 40) throw new MazeError('bad-syntax', pictureFileErrors.os2Bitmap());
  const statedWidth = buffer.readInt32LE(18);
  // The height is negative if the rows run from the top down.
  const statedHeight = buffer.readInt32LE(22);
  checkPictureSize(Math.abs(statedWidth), Math.abs(statedHeight));
  const { decode } = await import('bmp-ts');
  const { width, height, data } = decode(buffer, { toRGBA: true });
  // Most kinds of BMP have no alpha, and leave its byte 0.
  const hasAlpha = data.some((byte, at) => at % 4 === 3 && byte !== 0);
  if (!hasAlpha) {
    for (let at = 3; at < data.length; at += 4) data[at] = 255;
  }
  return { width, height: Math.abs(height), data };
}
