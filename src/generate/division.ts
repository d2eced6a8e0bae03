import { Side, type SquareCarver } from './square-carver.js';

/** Begins with one open hall, and splits each part by a wall with one door, across its longer side. */
export function division(carver: SquareCarver): void {
  const { grid, cells, doors, random } = carver;
  // Only the posts, whose x and y are both even, stay walls.
  for (let y = 1; y < grid.height - 1; y++) {
    for (let x = 1; x < grid.width - 1; x++) cells[grid.cellAt(x, y)] = (x | y) & 1;
  }
  const parts = [[0, 0, carver.width, carver.height]];
  for (let part = parts.pop(); part; part = parts.pop()) {
    const [x, y, width, height] = part;
    if (width === 1 || height === 1) {
      carver.countDone(width * height);
      continue;
    }
    const isVertical = width === height ? random.below(2) === 0 : width > height;
    const cut = 1 + random.below((isVertical ? width : height) - 1);
    const length = isVertical ? height : width;
    const door = random.below(length);
    for (let along = 0; along < length; along++) {
      if (along === door) continue;
      if (isVertical) carver.build(carver.roomAt(x + cut, y + along) + doors[Side.west]);
      else carver.build(carver.roomAt(x + along, y + cut) + doors[Side.north]);
    }
    if (isVertical) parts.push([x + cut, y, width - cut, height], [x, y, cut, height]);
    else parts.push([x, y + cut, width, height - cut], [x, y, width, cut]);
  }
}
