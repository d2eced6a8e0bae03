import { expect, it } from 'vitest';
import { describeStudio, exported, pickFiles, press, result, textOf, type, unfold } from '../support/studio.js';
import { element, mapXml, properties, tileLayer, tileset } from '../support/tiled.js';

/** Each character of `row` is a value. */
function intGrid(name, row) {
  const size = { __cWid: row.length, __cHei: 1, __gridSize: 16 };
  return { __identifier: name, __type: 'IntGrid', ...size, intGridCsv: [...row].map(Number) };
}

const project = (...levels) => JSON.stringify({ jsonVersion: '1.5.3', defs: { layers: [] }, levels });
const external = (identifier) => ({ identifier, layerInstances: null, externalRelPath: `world/${identifier}.ldtkl` });
const levelFile = (row) => JSON.stringify({ layerInstances: [intGrid('Collisions', row)] });

const WORLD = project(external('Hall'), external('Cellar'));
const HALL = levelFile('000');
const CELLAR = levelFile('00200');
const OUTSIDE_TILESET = element('tileset', { firstgid: 1, source: '../sets/rocks.tsx' });

async function addFile(page, name, content) {
  const [picker] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Add files')]);
  await picker.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
}

describeStudio('levels of editors', (visit) => {
  it('opens an LDtk project with its levels, and takes a level and meanings for its values', async () => {
    const page = await visit();
    await unfold(page, 'Text');
    await page.getByLabel('Legend, for other symbols').fill('2=open');
    await pickFiles(page, { 'Hall.ldtkl': HALL, 'Cellar.ldtkl': CELLAR, 'world.ldtk': WORLD });
    await result(page).toBe('2 steps');
    await textOf(page, '.message').toContain('set Level, under File, to one of "Cellar"');
    await type(page, 'Level', 'Cellar');
    await result(page).toBe('No route');
    await type(page, 'Meanings of values', '2=open');
    await result(page).toBe('4 steps');
  });

  it('asks for the file of each level when it is needed', async () => {
    const page = await visit();
    await pickFiles(page, { 'world.ldtk': WORLD });
    await textOf(page, '.failure').toContain('it needs world/Hall.ldtkl');
    await addFile(page, 'Hall.ldtkl', HALL);
    await result(page).toBe('2 steps');
    await type(page, 'Level', 'Cellar');
    await textOf(page, '.failure').toContain('it needs world/Cellar.ldtkl');
    await addFile(page, 'Cellar.ldtkl', CELLAR);
    await result(page).toBe('No route');
  });

  it('keeps a project that lacks a layer of walls, through a mistyped level', async () => {
    const page = await visit();
    const yard = { identifier: 'Yard', layerInstances: [intGrid('Biome', '1111'), intGrid('Trees', '0100')] };
    await pickFiles(page, { 'yard.ldtk': project(yard) });
    await type(page, 'Level', 'Yrad');
    await textOf(page, '.failure').toContain('there is no level "Yrad"');
    await type(page, 'Level', 'Yard');
    await textOf(page, '.failure').toContain('Layer of walls');
    await type(page, 'Layer of walls', 'Trees');
    await result(page).toBe('No route');
  });

  it('opens a hexagonal Tiled map, and then the tileset that it did without', async () => {
    const page = await visit();
    const fields = {
      orientation: 'hexagonal',
      staggeraxis: 'x',
      staggerindex: 'even',
      hexsidelength: 8,
      width: 3,
      height: 1,
    };
    const layers = [tileLayer({ name: 'Ground' }, ['.1.']), tileLayer({ name: 'Walls' }, ['...'])];
    await pickFiles(page, { 'map.tmx': mapXml(fields, OUTSIDE_TILESET, ...layers) });
    await textOf(page, '.message').toContain('it needs ../sets/rocks.tsx');
    await addFile(page, 'rocks.tsx', tileset({}, element('tile', { id: 0 }, properties({ cost: 5 }))));
    await textOf(page, '.result').toContain('cost 6');
    expect(JSON.parse(await exported(page, 'Mazewright file')).hex).toBe('even-q');
  });

  it('tells a map from its tileset when both end in .json', async () => {
    const page = await visit();
    const size = { width: 3, height: 2, tilewidth: 16, tileheight: 16 };
    const layers = [{ type: 'tilelayer', name: 'Ground', ...size, data: [0, 1, 0, 0, 1, 0] }];
    const map = {
      type: 'map',
      orientation: 'orthogonal',
      ...size,
      layers,
      tilesets: [{ firstgid: 1, source: 'a.json' }],
    };
    const tiles = [{ id: 0, properties: [{ name: 'collides', type: 'bool', value: true }] }];
    await pickFiles(page, { 'a.json': JSON.stringify({ type: 'tileset', tiles }), 'b.json': JSON.stringify(map) });
    await result(page).toBe('No route');
  });
});
