import { checkStudioSize } from '../model/limits.js';

const BYTES_EXAMINED = 8000;

async function isSvg(file: File): Promise<boolean> {
  const beginning = await file.slice(0, BYTES_EXAMINED).text();
  return beginning.trimStart().startsWith('<') && /<svg[\s>]/.test(beginning);
}

/** Only a page can draw SVG, so it becomes PNG before a worker gets it. Any other file is returned as it is. */
export async function rasteriseIfSvg(file: File): Promise<File> {
  if (!(await isSvg(file))) return file;
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([file], { type: 'image/svg+xml' }));
  try {
    await image.decode();
  } finally {
    URL.revokeObjectURL(image.src);
  }
  checkStudioSize(image);
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext('2d')?.drawImage(image, 0, 0, image.width, image.height);
  return new File([await canvas.convertToBlob()], file.name);
}
