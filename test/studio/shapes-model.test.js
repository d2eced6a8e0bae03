import fc from 'fast-check';
import { formatMaze, generateMaze, parseMaze, solveMaze } from 'mazewright';
import { describe, expect, it } from 'vitest';
import { layoutOf, roomOfPlace } from '../../studio/geometry/room-layout.js';
import { toDocument, toMaze } from '../../studio/model/document.js';
import { isClosed, neighbourAt, withAllDoors, withDoor, withWall } from '../../studio/model/door-edits.js';
import { doorsOf, portalsOf } from '../../studio/model/doors.js';
import { indexOf } from '../../studio/model/grid.js';
import { sideOfSecondArrow, sidesOfArrow } from '../../studio/model/steering.js';
import { generate } from '../../studio/worker/generate.js';
import { SHAPES } from '../support/shapes.js';

const ARROWS = [0, 2, 4, 6];
const docOf = (shape, seed, size = 6) => toDocument(generateMaze({ shape, width: size, height: size, seed }));

/** The doors of a room that one arrow key leads through, or two keys at a fork. */
function doorsByKeys(doc, room) {
  return ARROWS.flatMap((arrow) => {
    const doors = sidesOfArrow(doc, room, doorsOf(doc, room), arrow);
    if (doors.length < 2) return doors;
    return [2, 6].map((turn) => sideOfSecondArrow(doc, room, doors, (arrow + turn) % 8));
  });
}

describe.each(SHAPES)('a %s maze in the studio', (shape) => {
  it('is the same maze after it was a document', () => {
    const maze = generateMaze({ shape, width: 6, height: 6, seed: 3 });
    const reopened = parseMaze(formatMaze(toMaze(toDocument(maze)), 'json'));
    expect(reopened.grid.links).toEqual(maze.grid.links);
    expect(solveMaze(reopened).path).toEqual(solveMaze(maze).path);
  });

  it('has no door that the arrow keys cannot take', () => {
    for (const doc of [docOf(shape, 1, 10), docOf(shape, 2, 10), withAllDoors(docOf(shape, 1, 10))]) {
      for (const room of layoutOf(doc).rooms) {
        const reached = new Set(doorsByKeys(doc, room).map(({ to }) => to));
        expect(reached).toEqual(new Set(doorsOf(doc, room).map(({ to }) => to)));
      }
    }
  });

  it('does to a side what is asked, and leaves no link that is not drawn as a door', () => {
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.boolean()), { minLength: 10, maxLength: 30 });
    const property = fc.property(fc.nat(), edits, (seed, steps) => {
      let doc = docOf(shape, seed, 5);
      const layout = layoutOf(doc);
      for (const [roomNumber, sideNumber, closes] of steps) {
        const room = layout.rooms[roomNumber % layout.rooms.length];
        const side = { room, side: sideNumber % layout.sidesOf(room).length };
        doc = closes ? withWall(doc, side) : withDoor(doc, side);
        expect(isClosed(doc, side)).toBe(closes || neighbourAt(doc, side) === undefined);
        expect(portalsOf(doc)).toEqual([]);
      }
    });
    fc.assert(property, { numRuns: 30 });
  });

  it('leads along its solution from door to door', () => {
    const maze = generateMaze({ shape, width: 7, height: 7, seed: 5 });
    const doc = toDocument(maze);
    const [first, ...rest] = Array.from(solveMaze(maze).path, (place) => roomOfPlace(doc, place));
    let room = indexOf(doc, doc.start);
    expect(room).toBe(first);
    for (const next of rest) {
      expect(doorsOf(doc, room).map(({ to }) => to)).toContain(next);
      room = next;
    }
  });

  it('is refused when it has too many rooms to draw', () => {
    expect(() => generate({ shape, width: 201, height: 201, seed: 1 }, () => {})).toThrow(/up to 40,000 rooms/);
  });
});
