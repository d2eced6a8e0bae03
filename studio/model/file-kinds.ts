// What can be told of files before they are read as a maze.

export function isLdtkFile({ name }: File): boolean {
  return /\.ldtkl?$/i.test(name);
}

/** Tiled can save a map, its tilesets and its templates all under the ending .json. */
async function isTiledSideFile(file: File): Promise<boolean> {
  try {
    return ['tileset', 'template'].includes(JSON.parse(await file.text()).type);
  } catch {
    return false;
  }
}

async function priorityOf(file: File): Promise<number> {
  if (/\.(ya?ml|tmx|tmj|ldtk)$/i.test(file.name)) return 2;
  return /\.json$/i.test(file.name) && !(await isTiledSideFile(file)) ? 1 : 0;
}

/** Puts a map before the files that it names. */
export async function withMapFirst(files: readonly File[]): Promise<readonly File[]> {
  if (files.length === 1) return files;
  const ranked = await Promise.all(files.map(async (file) => ({ file, priority: await priorityOf(file) })));
  return ranked.sort((a, b) => b.priority - a.priority).map(({ file }) => file);
}
