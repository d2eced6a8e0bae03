import type { Site } from './carver.js';

/** Begins with one open hall, and splits each part by a wall with one door, across its longer side. */
export function division(site: Site): void {
  const { grid, cells, doors, random } = site;
  for (let y = 1; y < grid.height - 1; y++) {
    for (let x = 1; x < grid.width - 1; x++) cells[grid.cellAt(x, y)] = (x | y) & 1;
  }
  const parts = [[0, 0, site.width, site.height]];
  for (let part = parts.pop(); part; part = parts.pop()) {
    const [x, y, width, height] = part;
    if (width === 1 || height === 1) {
      site.advance(width * height);
      continue;
    }
    const isUpright = width === height ? random.below(2) === 0 : width > height;
    const cut = 1 + random.below((isUpright ? width : height) - 1);
    const length = isUpright ? height : width;
    const door = random.below(length);
    for (let along = 0; along < length; along++) {
      if (along !== door)
        site.build(isUpright ? site.roomAt(x + cut, y + along) + doors[2] : site.roomAt(x + along, y + cut) + doors[3]);
    }
    if (isUpright) parts.push([x + cut, y, width - cut, height], [x, y, cut, height]);
    else parts.push([x, y + cut, width, height - cut], [x, y, width, cut]);
  }
}
