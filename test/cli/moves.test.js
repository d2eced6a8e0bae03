import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parseMaze } from '../../src/index.js';
import { program, workspace } from '../support/cli.js';
import { mapXml, tileLayer } from '../support/tiled.js';

const { run, path } = workspace();
const answer = (flags, text) => JSON.parse(run(`solve - --json ${flags}`, text).stdout);
const OPEN_FIELD = '......\n'.repeat(6);
const ROOMS = '+---+---+---+\n| S     | G |\n+---+---+---+\n';

describe('solve', () => {
  it.each([
    ['--wrap X', '.S.#.G.', 3, 3, '444'],
    ['--wrap y', 'S\n#\nG', 1, 1, '2'],
    ['--link 1,0:5,0', 'S..#..G', 3, 3, '0*0'],
    ['--link 5,0:1,0:2.5 --link 0,0:6,0:9', 'S..#..G', 3, 4.5, '0*0'],
    ['--link row=0,col=1:(2,0):3', ROOMS, 2, 4, '0*'],
    ['--legend t=portal', ROOMS.replace('S     | G ', 'S   t |tG '), 2, 2, '0*'],
    ['--legend >=east', 'G>S\n.#.\n...', 6, 6, '664422'],
    ['--hex odd-r', 'S#\n.#\n#G', 2, 2, '77'],
  ])('%s on %j', (flags, text, steps, cost, chainCode) => {
    expect(answer(flags, text)).toMatchObject({ status: 'found', steps, cost, chainCode });
  });

  it('--fewest-turns crosses an open field with one turn', () => {
    expect(answer('--fewest-turns --waypoints', OPEN_FIELD).waypoints).toHaveLength(3);
  });

  it.each([
    [
      '--hex odd-r',
      'S . #\n # . #\n# G #',
      'face east, forward 1, turn right 60°, forward 1, turn right 60°, forward 1',
    ],
    ['--hex odd-r --heading north', 'S#\n.#\n#G', 'turn right 150°, forward 2'],
    ['--hex odd-q', 'S##\n..#\n##G', 'face south, forward 1, turn left 60°, forward 2'],
    ['--link 0,0:2,0 --link 2,0:4,0', 'S#.#.G', 'take the link to 2,0, take the link to 4,0, face east, forward 1'],
    ['--wrap x', '.S#.\n###G', 'face west, forward 2 across the edge, turn left, forward 1'],
  ])('%s gives directions for %j', (flags, text, directions) => {
    expect(answer(`--directions ${flags}`, text).directions.join(', ')).toBe(directions);
  });

  it('marks the waypoints that no line joins', () => {
    const { stdout } = run('solve - --wrap x --link 6,0:3,0 --waypoints --chain-zero east -o a.svg', '.S#.G#..');
    expect(stdout).toContain('* is a link): 444*0\nwaypoints: 1,0 0,0 (edge) 7,0 6,0 (link) 3,0 4,0\n');
  });

  it('notes that a CSV of waypoints does not mark a link', () => {
    expect(run('solve - --link 1,0:3,0 -o a.csv', 'S.#.G').stderr).toContain('a.csv does not mark');
    expect(run('solve - --link 1,0:3,0:9 -o a.csv', 'S...G').stderr).toBe('');
  });

  it('notes that hexagons have no diagonal rule', () => {
    const { status, stderr } = run('solve - --hex odd-r --diagonal always --json', 'S.\n.G');
    expect([status, stderr]).toEqual([0, expect.stringContaining('--diagonal has no effect')]);
  });

  it.each([
    ['--hex pointy', 'S.G', 'odd-r, even-r, odd-q, even-q'],
    ['--link 0,0', 'S.G', 'two points'],
    ['--link 0,0:2,0:cheap', 'S.G', 'a number'],
    ['--link 0,0:0,2', 'S.G', 'did you mean 2,0?'],
    ['--hex odd-r', ROOMS, 'only square cells can be rooms'],
    ['--wrap x', ROOMS, 'across the outer wall'],
    ['--wrap x -a jps', 'S.G', 'jps'],
  ])('refuses %s on %j', (flags, text, words) => {
    expect(run(`solve - ${flags}`, text)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(words),
    });
  });
});

const FLAGS = '--hex odd-r --wrap x --link 0,0:2,3 --legend >=east';
writeFileSync(path('map.txt'), '..#...\n.>#...\n######\n...#..\n');

it('compare leaves out the solvers that need plain squares', () => {
  const { status, stdout, stderr } = run(`compare map.txt ${FLAGS} --json`);
  expect([status, JSON.parse(stdout).map(({ algorithm }) => algorithm)]).toEqual([0, ['bfs', 'dfs', 'astar']]);
  expect(stderr).toMatch(/left out.*track-left/);
});

it('compare gives --fewest-turns to the solvers that can take it', () => {
  const { stdout, stderr } = run('compare - -a bfs,astar --fewest-turns --json', OPEN_FIELD);
  expect(JSON.parse(stdout)[1].chainCode).toMatch(/^(0+6+|6+0+)$/);
  expect(stderr).toBe('note: --fewest-turns has no effect on bfs.\n');
});

it('mouse refuses a maze with links, which no mouse can feel', () => {
  run('convert - linked.json --link 0,0:2,0', ROOMS);
  expect(run('mouse linked.json')).toMatchObject({ status: 2, stderr: expect.stringContaining('no links') });
});

it('inspect says what kind of grid it is, and nothing of the sort about plain squares', () => {
  expect(run(`inspect map.txt ${FLAGS}`).stdout).toMatch(
    /hexagons +odd-r.*\nwraps +left to right\nlinks +1\none-way +1 cell\n/,
  );
  const kind = { hex: 'odd-r', wrap: 'x', links: 1, oneWayCells: 1 };
  expect(JSON.parse(run(`inspect map.txt ${FLAGS} --json`).stdout)).toMatchObject(kind);
  expect(run('inspect - --json', 'S.G').stdout).not.toMatch(/hex|wrap|links|oneWay/);
});

it.each(['a.txt', 'a.csv', 'a.map', 'a.pbm', '-'])('convert to %s says which moves are lost', (output) => {
  expect(run(`convert map.txt ${output} ${FLAGS}`).stderr).toMatch(
    /hexagons.*, wrapping, links, or one-way cells; \.json/,
  );
});

it('batch gives the same answers from the flags, from their JSON, and in threads', () => {
  expect(run(`convert map.txt map.json ${FLAGS}`)).toMatchObject({ status: 0, stderr: '' });
  const queries = '0,0,5,0\n0,0,2,3\n1,1,0,1\n1,0,0,1\n';
  const commands = [`map.txt - ${FLAGS} --threads 1`, `map.txt - ${FLAGS} --threads 2`, 'map.json - --threads 2'];
  for (const command of commands) {
    const lines = run(`batch ${command} --json`, queries).stdout.trim().split('\n');
    expect(
      lines.map((line) => JSON.parse(line).steps),
      command,
    ).toEqual([1, 1, null, 1]);
  }
});

it('studio serves a drawing with the links that were given', async () => {
  run('generate --size 5x5 --seed 1 -o drawn.png');
  const studio = spawn(process.execPath, [
    program,
    'studio',
    path('drawn.png'),
    ...'--link 30,30:90,90 --port 0 --no-open'.split(' '),
  ]);
  try {
    const [address] = await once(studio.stdout, 'data');
    const served = await fetch(`${String(address).trim()}file`);
    expect(parseMaze(await served.text()).grid.links).toHaveLength(1);
  } finally {
    studio.kill();
  }
});

it('takes a legend for a hexagonal Tiled map, with no note', () => {
  const hexagons = { orientation: 'hexagonal', staggeraxis: 'y', staggerindex: 'odd', hexsidelength: 8 };
  const map = mapXml({ ...hexagons, width: 3, height: 2 }, tileLayer({ name: 'Ground' }, ['121', '111']));
  const { stdout, stderr } = run('solve - --json --legend 2=wall --to 2,0', map);
  expect([JSON.parse(stdout).steps, stderr]).toEqual([3, '']);
});
