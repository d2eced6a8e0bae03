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
    throw new MazeError(
      'bad-syntax',
      pictureFileErrors.undecodable({ reason: (error as Error).message.trim().split('\n')[0] }),
    );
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
  if (buffer.readUInt32LE(14) < 40) throw new MazeError('bad-syntax', pictureFileErrors.os2Bitmap());
  checkPictureSize(Math.abs(buffer.readInt32LE(18)), Math.abs(buffer.readInt32LE(22)));
  const { width, height, data } = (await import('bmp-ts')).decode(buffer, { toRGBA: true });
  // Most kinds of BMP have no alpha, and leave its byte 0.
  if (!data.some((byte, at) => at % 4 === 3 && byte !== 0)) for (let at = 3; at < data.length; at += 4) data[at] = 255;
  return { width, height: Math.abs(height), data };
}
