import { describe, expect, it } from 'vitest';
import { solveMaze } from '../../src/index.js';
import {
  element,
  mapXml,
  object,
  objectLayer,
  open,
  properties,
  tileLayer,
  tileset,
  wallsOf,
} from '../support/tiled.js';

const at = (x, y) => ({ x, y });
const walls = async (map, options) => wallsOf(await open(map, options));
const wallObjects = (...objects) => objectLayer('Collisions', ...objects);
const tile = (id, fields) => element('tile', { id }, properties(fields));
const shapedTile = (id, ...shapes) => element('tile', { id }, element('objectgroup', {}, ...shapes));
const polyline = (fields, points) => object(fields, element('polyline', { points }));
const ONE_TILE = { width: 16, height: 16 };
const ISOMETRIC = { orientation: 'isometric', tilewidth: 32, tileheight: 16 };
const FLIPPED_HORIZONTALLY = 2 ** 31;
const FLIPPED_VERTICALLY = 2 ** 30;

describe('a tile object', () => {
  it.each([
    ['topleft', '2,2 3,2 2,3 3,3'],
    ['top', '1,2 2,2 1,3 2,3'],
    ['topright', '0,2 1,2 0,3 1,3'],
    ['left', '2,1 3,1 2,2 3,2'],
    ['center', '1,1 2,1 1,2 2,2'],
    ['right', '0,1 1,1 0,2 1,2'],
    ['bottomleft', '2,0 3,0 2,1 3,1'],
    ['bottom', '1,0 2,0 1,1 2,1'],
    ['bottomright', '0,0 1,0 0,1 1,1'],
    ['unspecified', '2,0 3,0 2,1 3,1'],
  ])('is aligned %s by its own tileset', async (objectalignment, expected) => {
    const tilesets = [tileset({ objectalignment: 'topright' }), tileset({ firstgid: 9, objectalignment })];
    const placed = object({ gid: 9, x: 32, y: 32, width: 32, height: 32 });
    expect(await walls(mapXml({}, ...tilesets, wallObjects(placed)))).toBe(expected);
  });

  it('turns about its anchor', async () => {
    const placed = object({ gid: 1, x: 32, y: 16, width: 32, height: 16, rotation: 90 });
    expect(await walls(mapXml({}, tileset({}), wallObjects(placed)))).toBe('2,1 2,2');
  });

  it('has the size of its image, unless it gives one', async () => {
    const images = tileset({}, element('tile', { id: 0 }, element('image', { width: 32, height: 16 })));
    expect(await walls(mapXml({}, images, wallObjects(object({ gid: 1, x: 16, y: 32 }))))).toBe('1,1 2,1');
  });

  it('is moved by the drawing offset of its tileset', async () => {
    const moved = tileset({}, element('tileoffset', { x: 16, y: -16 }));
    expect(await walls(mapXml({}, moved, wallObjects(object({ gid: 1, x: 16, y: 32, ...ONE_TILE }))))).toBe('2,0');
  });

  it.each([
    ['flat', { width: 32, height: 16 }, '2,1'],
    ['tall', { width: 32, height: 80 }, '2,1'],
    ['wide', { width: 64, height: 80 }, '1,0 2,0 1,1 2,1'],
  ])('blocks the ground under a %s image on an isometric map', async (_, size, expected) => {
    const placed = object({ gid: 1, x: 48, y: 32, ...size });
    expect(await walls(mapXml(ISOMETRIC, tileset({}), wallObjects(placed)))).toBe(expected);
  });

  it.each([{ collides: true }, { ge_collide: true }])('is a wall in any layer if its tile has %o', async (fields) => {
    const props = objectLayer(
      'Props',
      object({ gid: 1, x: 32, y: 32, ...ONE_TILE }),
      object({ gid: 2, x: 0, y: 32, ...ONE_TILE }),
      object({ gid: 1, x: 64, y: 32, ...ONE_TILE }, properties({ collides: false })),
    );
    expect(await walls(mapXml({}, tileset({}, tile(0, fields)), props))).toBe('2,1');
  });

  it.each([
    [0, '1,2'],
    [FLIPPED_HORIZONTALLY, '2,2'],
    [FLIPPED_VERTICALLY, '1,1'],
  ])("blocks with its tile's collision shape, stretched and flipped by %i", async (flip, expected) => {
    const tree = tileset({}, shapedTile(0, object({ x: 0, y: 8, width: 8, height: 8 })));
    const props = objectLayer('Props', object({ gid: 1 + flip, x: 16, y: 48, width: 32, height: 32 }));
    expect(await walls(mapXml({}, tree, props))).toBe(expected);
  });

  it('blocks a tile however small its collision shape is', async () => {
    const post = tileset({}, shapedTile(0, object({ x: 1, y: 12, width: 3, height: 3 })));
    expect(await walls(mapXml({}, post, objectLayer('Props', object({ gid: 1, x: 32, y: 32, ...ONE_TILE }))))).toBe(
      '2,1',
    );
  });

  it('is no wall beside a layer of walls, and a note says so', async () => {
    const files = { 'rock.tx': element('template', {}, tileset({}, tile(0, { collides: true })), object({ gid: 1 })) };
    const props = objectLayer('Props', object({ template: 'rock.tx', x: 32, y: 32 }));
    const maze = await open(mapXml({}, tileLayer({ name: 'Walls' }, ['1']), props), { files });
    expect([wallsOf(maze), maze.source.notes]).toEqual(['0,0', [expect.stringContaining('in "Props" collide')]]);
  });
});

describe('a shape', () => {
  const large = { x: 0, y: 0, width: 128, height: 64 };
  const cornerOf = async (...mark) => {
    const blocked = await walls(mapXml({ width: 8 }, wallObjects(object(large, ...mark))));
    return ['0,0', '1,0', '2,0', '0,1'].filter((point) => blocked.split(' ').includes(point));
  };

  it('may be a rectangle, a capsule or an ellipse', async () => {
    expect(await cornerOf()).toEqual(['0,0', '1,0', '2,0', '0,1']);
    expect(await cornerOf(element('capsule'))).toEqual(['1,0', '2,0', '0,1']);
    expect(
      await walls(mapXml({ width: 8 }, wallObjects(object({ ...large, width: 120 }, element('ellipse'))))),
    ).toMatch(/^1,0 2,0 3,0 4,0 5,0 0,1 /);
  });

  it('blocks nothing if it is a point, a text or too small, and a note counts those', async () => {
    const objects = [
      object(at(8, 8), element('point')),
      object(large, element('text')),
      object({ width: 4, height: 4 }),
    ];
    const maze = await open(mapXml({}, wallObjects(...objects)));
    expect([wallsOf(maze), maze.source.notes]).toEqual(['', [expect.stringContaining('this map has 3')]]);
  });

  it('is a wall in any layer if it says that it collides', async () => {
    const shapes = [object({ x: 16, y: 0, ...ONE_TILE }, properties({ collides: true })), object(ONE_TILE)];
    expect(await walls(mapXml({}, objectLayer('Things', ...shapes)))).toBe('1,0');
  });
});

describe('a polyline', () => {
  const across = { from: at(0, 1), to: at(4, 1) };

  it('blocks every tile that it crosses, and no other', async () => {
    const maze = await open(mapXml({}, wallObjects(polyline(at(2, 2), '0,0 44,20 44,36'))));
    expect([wallsOf(maze), maze.grid.getExits(3, 1)]).toEqual(['0,0 1,0 2,0 2,1 2,2', null]);
  });

  it('turns about its position', async () => {
    expect(await walls(mapXml({}, wallObjects(polyline({ x: 40, y: 8, rotation: 90 }, '0,0 32,0'))))).toBe(
      '2,0 2,1 2,2',
    );
  });

  it('closes the way between tiles, from both sides, where it runs along their sides', async () => {
    const maze = await open(mapXml({}, wallObjects(polyline(at(32, 0), '0,0 0,48'))));
    const back = { from: across.to, to: across.from };
    expect([wallsOf(maze), solveMaze(maze, across).steps, solveMaze(maze, back).steps]).toEqual(['', 8, 8]);
  });

  it('may reach far outside the map', async () => {
    expect(await walls(mapXml({}, wallObjects(polyline(at(40, 0), '0,-1e9 0,1e9'))))).toBe('2,0 2,1 2,2 2,3');
  });
});

describe('offsets', () => {
  const group = (fields, ...layers) => element('group', { name: 'Group', ...fields }, ...layers);

  it('of groups and layers add up', async () => {
    const tiles = tileLayer({ name: 'Walls', offsetx: 16 }, ['1.', '..']);
    const shapes = element('objectgroup', { name: 'Walls', offsety: 32 }, object(ONE_TILE));
    const map = mapXml({}, group({ offsetx: 32 }, group({ offsetx: -16, offsety: 16 }, tiles, shapes)));
    expect(await walls(map)).toBe('2,1 1,3');
  });

  it.each([
    [7, '1,0'],
    [8, '1,0'],
    [-8, '1,0'],
    [9, '2,0'],
    [-9, '0,0'],
    [-32, ''],
  ])('of %i pixels move a tile to the nearest one', async (offsetx, expected) => {
    expect(await walls(mapXml({}, tileLayer({ name: 'Walls', offsetx }, ['.1'])))).toBe(expected);
  });

  it('are on the screen, also on an isometric map', async () => {
    expect(await walls(mapXml(ISOMETRIC, tileLayer({ name: 'Walls', offsety: 16 }, ['.1'])))).toBe('2,1');
  });

  it('move the bounds of an infinite map', async () => {
    const chunk = element('chunk', { x: -2, y: 0, width: 2, height: 1 }, '0,1');
    const layer = element('layer', { name: 'Walls', offsetx: 48 }, element('data', { encoding: 'csv' }, chunk));
    const maze = await open(mapXml({ infinite: 1 }, layer));
    expect([maze.frame.origin, wallsOf(maze)]).toEqual([at(1, 0), '2,0']);
  });
});

describe('a template', () => {
  const files = {
    'parts/bar.tx': element('template', {}, object({ width: 32, height: 16 })),
    'parts/rock.tx': element(
      'template',
      {},
      element('tileset', { firstgid: 1, source: '../rocks.tsx' }),
      object({ gid: 1 }),
    ),
    'parts/rock.tj': { type: 'template', tileset: { firstgid: 1, source: '../rocks.tsx' }, object: { gid: 1 } },
    'parts/torn.tx': '<template><object',
    'rocks.tsx': tileset({ objectalignment: 'topleft' }, tile(0, { collides: true })),
  };
  const instance = (name, fields, ...children) =>
    object({ template: `parts/${name}`, x: 16, y: 16, ...fields }, ...children);

  it.each([
    ['its size', instance('bar.tx'), '1,1 2,1'],
    ['way to a size', instance('bar.tx', { width: 16, height: 32 }), '1,1 1,2'],
    ['way to a rotation', instance('bar.tx', { rotation: 90 }), '0,1 0,2'],
    ['way to a shape', instance('bar.tx', {}, element('polygon', { points: '0,0 20,0 0,20' })), '1,1'],
  ])('gives %s', async (_, placed, expected) => {
    expect(await walls(mapXml({}, wallObjects(placed)), { files })).toBe(expected);
  });

  it.each(['rock.tx', 'rock.tj'])('%s takes its tile from its own tileset, beside itself', async (name) => {
    expect(await walls(mapXml({}, tileset({}), objectLayer('Props', instance(name))), { files })).toBe('1,1');
  });

  it('is read once, however often it is used', async () => {
    const names = [];
    const readFile = (name) => names.push(name) && files[name];
    const rocks = element('tileset', { firstgid: 5, source: 'rocks.tsx' });
    await open(mapXml({}, rocks, wallObjects(instance('rock.tx'), instance('rock.tx'))), { readFile });
    expect(names).toEqual(['rocks.tsx', 'parts/rock.tx']);
  });

  it.each([
    ['lost.tx', /^Walls may be missing.*there is no parts\/lost.tx/],
    ['torn.tx', /^Walls may be missing.*"parts\/torn.tx" is damaged/],
  ])('%s is reported, but only where it could be a wall', async (name, words) => {
    const notesOf = async (...layers) => (await open(mapXml({}, ...layers), { files })).source.notes;
    expect((await notesOf(wallObjects(instance(name))))[0]).toMatch(words);
    expect(await notesOf(wallObjects(instance('bar.tx')), objectLayer('Coins', instance(name)))).toEqual([]);
  });
});

describe("grid-engine's properties", () => {
  const NEIGHBOURS = {
    up: at(1, 0),
    down: at(1, 2),
    left: at(0, 1),
    right: at(2, 1),
    'up-left': at(0, 0),
    'up-right': at(2, 0),
    'down-left': at(0, 2),
    'down-right': at(2, 2),
  };
  const aroundTile = (fields, name = 'Ground') =>
    open(mapXml({ width: 3, height: 3 }, tileset({}, tile(0, fields)), tileLayer({ name }, ['...', '.1.', '...'])));
  const isOneStep = (maze, from, to) => solveMaze(maze, { from, to, diagonal: 'always' }).steps === 1;

  it('make a wall', async () => expect(wallsOf(await aroundTile({ ge_collide: true }))).toBe('1,1'));

  it.each(Object.keys(NEIGHBOURS))('close the way in from %s, and no way out', async (side) => {
    for (const layer of ['Ground', 'Collisions']) {
      const maze = await aroundTile({ ge_collide: false, [`ge_collide_${side}`]: true }, layer);
      const sides = Object.keys(NEIGHBOURS);
      expect(sides.filter((each) => !isOneStep(maze, NEIGHBOURS[each], at(1, 1)))).toEqual([side]);
      expect(sides.filter((each) => !isOneStep(maze, at(1, 1), NEIGHBOURS[each]))).toEqual([]);
    }
  });

  it('add up on a tile between two others, and may face the edge of the map', async () => {
    const tiles = tileset({}, tile(0, { ge_collide_right: true, ge_collide_left: true, ge_collide_up: true }));
    const maze = await open(mapXml({ width: 3, height: 1 }, tiles, tileLayer({ name: 'Ground' }, ['1.1'])));
    expect([isOneStep(maze, at(1, 0), at(0, 0)), isOneStep(maze, at(1, 0), at(2, 0))]).toEqual([false, false]);
  });

  it('give a cost', async () => {
    expect((await aroundTile({ ge_collide_up: true, ge_cost: 4 })).grid.getCost(1, 1)).toBe(4);
  });
});

describe('a cost', () => {
  const costing = (cost) => {
    const tiles = tileset({}, tile(0, { cost }), tile(1, { cost: 5 }));
    return open(mapXml({}, tiles, tileLayer({ name: 'Ground' }, ['12']), tileLayer({ name: 'Walls' }, ['.'])));
  };

  it('of 0 is the usual one, and a note says so', async () => {
    const { grid, source } = await costing(0);
    expect([grid.getCost(0, 0), grid.getCost(1, 0), source.notes]).toEqual([1, 5, [expect.stringContaining('cost 0')]]);
  });

  it.each([-1, 'slow'])('of %s is refused', (cost) => expect(costing(cost)).rejects.toThrow(`cost "${cost}"`));
});

describe('JSON', () => {
  it('says all that XML does', async () => {
    const objects = [
      { gid: 1, x: 0, y: 0, ...ONE_TILE },
      { x: 40, y: 8, polyline: [at(0, 0), at(0, 16)] },
      { template: 'pill.tj', x: 48, y: 0 },
    ];
    const map = {
      width: 12,
      height: 1,
      tilewidth: 16,
      tileheight: 16,
      tilesets: [{ firstgid: 1, objectalignment: 'topleft' }],
      layers: [{ name: 'Walls', offsetx: 16, layers: [{ name: 'Shapes', objects }] }],
    };
    const files = { 'pill.tj': { type: 'template', object: { capsule: true, width: 128, height: 64 } } };
    expect(await walls(map, { files })).toBe('1,0 3,0 5,0 6,0 7,0 8,0 9,0 10,0');
  });
});

describe('deep groups', () => {
  const xml = (depth) =>
    mapXml({}, '<group name="g">'.repeat(depth), tileLayer({ name: 'Walls' }, ['1']), '</group>'.repeat(depth));
  const json = (depth) => {
    const layer = '{"name":"Walls","width":1,"height":1,"data":[1]}';
    return `{"width":1,"height":1,"layers":[${'{"name":"g","layers":['.repeat(depth)}${layer}${']}'.repeat(depth)}]}`;
  };

  it.each([
    ['XML', xml],
    ['JSON', json],
  ])('in %s are read up to the limit, and refused beyond it', async (_, nested) => {
    expect(await walls(nested(1000))).toBe('0,0');
    for (const depth of [1001, 100_000]) {
      await expect(open(nested(depth))).rejects.toMatchObject({ code: 'too-large', detail: { id: 'tiled.tooDeep' } });
    }
  });
});

describe('a file of Tiled that is no map', () => {
  it.each([
    ['tileset', `<?xml version="1.0"?>\n${tileset({})}`],
    ['tileset', { type: 'tileset', name: 'tiles', tilewidth: 16, tileheight: 16 }],
    ['tileset', { name: 'old', tilewidth: 16, tileheight: 16 }],
    ['template', element('template', {}, object(ONE_TILE))],
    ['template', { type: 'template', object: {} }],
    ['world', { type: 'world', maps: [] }],
  ])('is called a %s', (kind, file) => expect(open(file)).rejects.toThrow(`this is a Tiled ${kind}, not a map`));
});

describe('a legend', () => {
  const ground = tileLayer({ name: 'Ground' }, ['12345']);
  const row = (...children) => mapXml({ height: 1 }, ...children);
  const plain = row(tileset({}), ground);

  it('is offered if nothing is marked solid, unless the map has only objects', async () => {
    await expect(open(plain)).rejects.toThrow(/"Ground"; or .*`legend/);
    await expect(open(row(objectLayer('Props', object({}))))).rejects.toThrow(/"Props"$/);
  });

  it.each([
    ['2=wall', '1,0'],
    ['2-4=wall', '1,0 2,0 3,0'],
    ['2-4=wall,3=open', '1,0 3,0'],
    [{ '2-4': 'wall', 3: 'open' }, '1,0 3,0'],
  ])('names tiles by number: %o', async (legend, expected) => {
    const maze = await open(plain, { legend });
    expect([wallsOf(maze), maze.source.notes]).toEqual([expected, []]);
  });

  it('gives costs', async () => {
    expect(solveMaze(await open(plain, { legend: '2-3=2.5' })).cost).toBe(7);
  });

  it('opens tiles that collide or are in the layer of walls', async () => {
    const solid = tileset({}, tile(0, { collides: true }), tile(1, { collides: true }));
    expect(await walls(row(solid, ground), { legend: '1=open' })).toBe('1,0');
    expect(await walls(plain, { wallLayer: 'Ground', legend: '2-5=open' })).toBe('0,0');
  });

  it('gets a note for entries without effect', async () => {
    const maze = await open(plain, { legend: '1=wall,9=wall,water=wall,2=start,3=portal' });
    expect(wallsOf(maze)).toBe('0,0');
    expect(maze.source.notes).toEqual([expect.stringContaining('"9", "water", "2", "3" had no effect')]);
  });
});

describe('a note', () => {
  const notesOf = async (...children) => (await open(mapXml({ height: 1 }, ...children))).source.notes;

  it('says that the layer of walls is empty', async () => {
    expect(await notesOf(tileLayer({ name: 'Walls' }, ['.....']))).toEqual([
      expect.stringContaining('without any walls'),
    ]);
    expect(await notesOf(tileLayer({ name: 'Walls' }, ['..1..']))).toEqual([]);
  });

  it('says that costs by direction were skipped, if the map uses such a tile', async () => {
    const tiles = tileset({}, tile(0, { collides: true }), tile(1, { ge_cost_down: 4 }));
    expect(await notesOf(tiles, tileLayer({}, ['12...']))).toEqual([expect.stringContaining('Costs by direction')]);
    expect(await notesOf(tiles, tileLayer({}, ['1....']))).toEqual([]);
  });
});
