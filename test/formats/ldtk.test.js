import { describe, expect, it } from 'vitest';
import { parseMaze, solveMaze } from '../../src/index.js';
import { open, wallsOf } from '../support/tiled.js';

const at = (x, y) => ({ x, y });

/** Each character of `rows` is a value, or a dot for 0. */
const intGrid = (name, rows, fields) => ({
  __identifier: name,
  __type: 'IntGrid',
  __cWid: rows[0].length,
  __cHei: rows.length,
  __gridSize: 16,
  intGridCsv: [...rows.join('').replaceAll('.', '0')].map(Number),
  ...fields,
});
const entities = (...placed) => ({
  __identifier: 'Entities',
  __type: 'Entities',
  __gridSize: 16,
  entityInstances: placed.map(([name, x, y]) => ({ __identifier: name, __grid: [x, y] })),
});
const level = (identifier, ...layerInstances) => ({ identifier, pxWid: 48, layerInstances });
const intGridValues = [
  { value: 1, identifier: 'stone' },
  { value: 3, identifier: 'deep_water' },
];
const project = (levels, fields) => ({
  jsonVersion: '1.5.3',
  defs: { layers: [{ identifier: 'Collisions', intGridValues }] },
  levels,
  worlds: [],
  ...fields,
});
const oneLevel = (...layers) => project([level('Yard', ...layers)]);
const walls = async (file, options) => wallsOf(await open(file, options));

const POND = intGrid('Collisions', ['.1.', '.3.', '.2.']);
const HALL = level('Hall', intGrid('Collisions', ['1..']));
const CELLAR = level('Wine_cellar', intGrid('Collisions', ['..1']));

describe('the layer of walls', () => {
  const biome = intGrid('Biome', ['111']);

  it('is the IntGrid layer that is named like one, or the only one', async () => {
    expect(await walls(oneLevel(entities(), biome, intGrid('Solid_ground', ['.1.'])))).toBe('1,0');
    expect(await walls(oneLevel(entities(), intGrid('Terrain', ['..1'])))).toBe('2,0');
  });

  it('is asked for if that leaves a doubt', async () => {
    const file = oneLevel(entities(), biome, intGrid('My_terrain', ['..1']));
    await expect(open(file)).rejects.toThrow(/`wallLayer`: "Biome", "My_terrain"$/);
    await expect(open(file, { wallLayer: 'Rocks' })).rejects.toThrow('there is no layer "Rocks"');
    expect(await walls(file, { wallLayer: 'my terrain' })).toBe('2,0');
  });

  it('may be one of tiles', async () => {
    const tiles = { ...intGrid('Walls', ['...']), __type: 'Tiles', gridTiles: [{ px: [32, 0] }] };
    expect(await walls(oneLevel(tiles))).toBe('2,0');
  });

  it('may be several, which are laid on the smallest cells', async () => {
    const coarse = intGrid('Walls', ['1.'], { __pxTotalOffsetX: 8 });
    const fine = intGrid('Obstacles', ['....', '1...'], { __gridSize: 8 });
    expect(await walls(oneLevel(coarse, fine))).toBe('1,0 2,0 0,1 1,1 2,1');
  });

  it('is read as LDtk saved it before 0.8', async () => {
    const old = intGrid('Collisions', ['...'], { intGridCsv: undefined, intGrid: [{ coordId: 1, v: 0 }] });
    expect(await walls(oneLevel(old))).toBe('1,0');
  });
});

describe('values', () => {
  it('other than 0 are walls, and a note names them', async () => {
    const maze = await open(oneLevel(POND));
    expect([maze.source.format, wallsOf(maze)]).toEqual(['ldtk', '1,0 1,1 1,2']);
    expect(maze.source.notes).toEqual([expect.stringMatching(/values 1 \("stone"\), 2, 3 \("deep_water"\) .*`legend/)]);
  });

  it.each(['3=4', 'deep_water=4', 'Deep water=4', { 3: 4 }])(
    'take their meaning from the legend %o',
    async (legend) => {
      const maze = await open(oneLevel(POND), { legend });
      expect([wallsOf(maze), solveMaze(maze, { from: at(0, 1), to: at(2, 1) }).cost]).toEqual(['1,0 1,2', 5]);
      expect(maze.source.notes).toEqual([expect.stringContaining('values 1 ("stone"), 2 of')]);
    },
  );

  it('may mark the floor instead', async () => {
    expect(await walls(oneLevel(intGrid('Floor', ['11.'])), { legend: '0=wall,1=open' })).toBe('2,0');
  });

  it('may mark the ends, but only one start', async () => {
    const maze = await open(oneLevel(entities(['Player', 0, 0], ['Exit', 2, 2]), POND), {
      legend: 'stone=start,2=goal',
    });
    expect([maze.startPoint, maze.goalPoints]).toEqual([at(1, 0), [at(1, 2)]]);
    await expect(open(oneLevel(POND), { legend: '1=start,2=start' })).rejects.toThrow('both 1,0 and 1,2');
  });

  it('may be portals', async () => {
    const file = oneLevel(intGrid('Collisions', ['.212.']));
    expect(solveMaze(await open(file, { legend: '2=portal' })).steps).toBe(3);
    await expect(open(file, { legend: '1=portal' })).rejects.toThrow('the portal "1" has only this end');
  });

  it('may be one-way cells', async () => {
    const maze = await open(oneLevel(intGrid('Collisions', ['.3.'])), { legend: 'deep_water=east' });
    expect(solveMaze(maze, { from: at(0, 0), to: at(2, 0) }).status).toBe('found');
    expect(solveMaze(maze, { from: at(2, 0), to: at(0, 0) }).status).toBe('unreachable');
  });

  it('that sound passable are the example in the note', async () => {
    const { source } = await open(oneLevel(intGrid('Collisions', ['134'])));
    expect(source.notes[0]).toContain('3=open');
  });

  it('that the legend misspells get a note', async () => {
    const { source } = await open(oneLevel(POND), { legend: 'watre=open' });
    expect(source.notes[1]).toContain('"watre" was skipped');
  });

  it('that are all 0 get a note', async () => {
    expect((await open(oneLevel(intGrid('Collisions', ['..'])))).source.notes[0]).toContain('has no walls');
  });
});

describe('entities', () => {
  const endsWith = async (...placed) => {
    const { startPoint, goalPoints } = await open(oneLevel(entities(...placed), POND));
    return [startPoint, goalPoints];
  };

  it('mark the ends by their names', async () => {
    expect(await endsWith(['Player_start', 0, 2], ['Exit', 2, 0], ['Exit', 2, 1])).toEqual([
      at(0, 2),
      [at(2, 0), at(2, 1)],
    ]);
  });

  it.each([
    ['top left', { __grid: [0, 0], px: [0, 0], __pivot: [0, 0] }, at(1, 1)],
    ['bottom right', { __grid: [3, 2], px: [64, 48], __pivot: [1, 1] }, at(2, 1)],
    ['top left, with no open cell under it', { __grid: [0, 0], px: [0, 0], __pivot: [0, 0], width: 16 }, at(0, 0)],
  ])('mark an open cell that they cover, if a wall is at their pivot: %s', async (_, fields, goal) => {
    const entityInstances = [{ __identifier: 'Exit', width: 48, height: 48, ...fields }];
    const room = intGrid('Collisions', ['1111', '1..1', '1111']);
    expect((await open(oneLevel({ ...entities(), entityInstances }, room))).goalPoints).toEqual([goal]);
  });

  it('mark nothing that is in doubt or outside', async () => {
    const placed = [
      ['Player', 0, 0],
      ['Player', 0, 1],
      ['ExitSign', 2, 0],
      ['Exit', 3, 0],
    ];
    expect(await endsWith(...placed)).toEqual([undefined, []]);
  });
});

describe('the level', () => {
  const two = project([HALL, CELLAR]);

  it('is the first, and a note names the others', async () => {
    const maze = await open(two);
    expect([wallsOf(maze), maze.source.notes[0]]).toEqual([
      '0,0',
      expect.stringMatching(/"Hall".*`level`.*"Wine_cellar"/),
    ]);
  });

  it.each(['Wine_cellar', 'wine cellar'])('is found as %s', async (name) => {
    const maze = await open(two, { level: name });
    expect([wallsOf(maze), maze.source.notes.length]).toEqual(['2,0', 1]);
  });

  it('must exist', () => expect(open(two, { level: 'Attic' })).rejects.toThrow('one of "Hall", "Wine_cellar"'));

  it('is found in any world, and by its world where names repeat', async () => {
    const worlds = [
      { identifier: 'Day', levels: [HALL] },
      { identifier: 'Night', levels: [CELLAR, level('Hall', intGrid('Collisions', ['.1.']))] },
    ];
    const file = project([], { worlds });
    expect(await walls(file)).toBe('0,0');
    expect(await walls(file, { level: 'Wine_cellar' })).toBe('2,0');
    expect(await walls(file, { level: 'Night/Hall' })).toBe('1,0');
    await expect(open(file, { level: 'Hall' })).rejects.toThrow('one of "Day/Hall", "Night/Hall"');
  });

  describe('in a file of its own', () => {
    const stub = ({ identifier }) => ({ identifier, layerInstances: null, externalRelPath: `${identifier}.ldtkl` });
    const split = project([stub(HALL), stub(CELLAR)], { externalLevels: true });

    it('is read without the others', async () => {
      expect(await walls(split, { level: 'Wine_cellar', files: { 'Wine_cellar.ldtkl': CELLAR } })).toBe('2,0');
    });

    it('opens alone', async () => expect(await walls(JSON.stringify(CELLAR))).toBe('2,0'));

    it('is named if it is missing or damaged', async () => {
      await expect(open(split)).rejects.toThrow('Hall.ldtkl');
      await expect(open(split, { files: { 'Hall.ldtkl': '{"pxWid":' } })).rejects.toThrow('"Hall.ldtkl" is damaged');
    });
  });
});

describe('a bad project', () => {
  it.each([
    ['cut short', JSON.stringify(oneLevel(POND)).slice(0, -9), 'bad-syntax'],
    ['without levels', project([]), 'empty-file'],
    ['with only entities', oneLevel(entities()), 'empty-file'],
    ['with too few values', oneLevel({ ...POND, __cHei: 30_000, __cWid: 30_000 }), 'size-mismatch'],
    ['with words for values', oneLevel(intGrid('Walls', ['.'], { intGridCsv: ['rock'] })), 'size-mismatch'],
    ['that claims to be huge', oneLevel({ ...POND, __cHei: 1e6, __cWid: 1e6 }), 'too-large'],
  ])('%s is refused', (_, file, code) => expect(open(file)).rejects.toMatchObject({ name: 'MazeError', code }));
});

it('is sent to loadMaze by parseMaze', () => {
  expect(() => parseMaze(JSON.stringify(oneLevel(POND)))).toThrow('loadMaze');
});
