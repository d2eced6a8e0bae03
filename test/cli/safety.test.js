import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, it } from 'vitest';
import { formatMaze, generateMaze, Maze, parseMaze } from '../../src/index.js';
import { readMaze, saveMaze, writeWhole } from '../../src/node/index.js';
import { program, workspace } from '../support/cli.js';

const { run, path, folder } = workspace();
const write = (name, content) => fs.writeFileSync(path(name), content);
const read = (name) => fs.readFileSync(path(name), 'latin1');
const temporaries = () => fs.readdirSync(folder).filter((name) => name.endsWith('.tmp'));
const NODE_ENTRY = pathToFileURL(resolve('dist/node/index.js'));
const ROS = 'resolution: 1\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.2\n';
const ENDS = '--from 0.5,0.5 --to 1.5,0.5';

/** Starts Node in the scratch folder. `ended` gives its exit status or its signal. */
function start(args, { onTestFinished }) {
  const child = spawn(process.execPath, args, { cwd: folder });
  onTestFinished(() => child.kill('SIGKILL'));
  return { child, ended: once(child, 'exit').then(([status, signal]) => status ?? signal) };
}

/** Runs the command line after a script, which can break or watch a part of it. */
function afterScript(script, args) {
  write('before.cjs', script);
  return ['--require', path('before.cjs'), program, ...args.split(' ')];
}

beforeAll(() => {
  write('titled.txt', 'The hall\nS.#\n..G\n');
  write('map.png', 'P1\n3 2\n010\n000\n');
  write('map.yaml', `image: map.png\n${ROS}`);
  fs.symlinkSync('map.png', path('soft.png'));
  fs.linkSync(path('map.png'), path('hard.png'));
  for (const name of ['soft.csv', 'soft.pdf']) fs.symlinkSync('map.png', path(name));
  write('tiles.json', '{"type":"tileset","tilewidth":8,"tiles":[]}');
  const layers = [{ type: 'tilelayer', name: 'walls', width: 2, height: 1, data: [0, 1] }];
  const tilesets = [{ firstgid: 1, source: 'tiles.json' }];
  write(
    'level.tmj',
    JSON.stringify({ orientation: 'orthogonal', width: 2, height: 1, tilewidth: 8, tileheight: 8, layers, tilesets }),
  );
});

describe('no output replaces a file that was read', () => {
  it.each([
    'inspect map.yaml -o map.png',
    'inspect map.yaml -o soft.png',
    'inspect map.yaml -o hard.png',
    'convert map.yaml examples/../map.png --format json',
    `solve map.yaml ${ENDS} -o map.png`,
    `solve map.yaml ${ENDS} -o soft.csv`,
    `compare map.yaml ${ENDS} -o map.png`,
    'convert level.tmj tiles.json',
    'convert soft.png hard.png',
    'generate --mask soft.png -o hard.png',
    'worksheets --mask map.png -o soft.pdf',
    'worksheets --font map.png -o soft.pdf',
  ])('%s', (args) => {
    const inputs = () => ['map.png', 'hard.png', 'tiles.json'].map(read);
    const before = inputs();
    expect(run(args)).toMatchObject({ status: 2, stderr: expect.stringContaining('never written over') });
    expect(inputs()).toEqual(before);
  });

  it('saveMaze refuses a file that the map names, but a maze may be saved where it came from', async () => {
    const maze = await readMaze(path('map.yaml'));
    await expect(saveMaze(path('soft.png'), new Maze(maze.grid))).rejects.toMatchObject({ code: 'file-error' });
    write('edited.txt', '..');
    const edited = await readMaze(path('edited.txt'));
    edited.grid.setWall(0, 0);
    await saveMaze(path('edited.txt'), edited);
    expect(read('edited.txt')).toBe('#.\n');
  });
});

describe('a file that is replaced', () => {
  it.each([0o664, 0o666, 0o600, 0o755])('keeps the mode %d', async (mode) => {
    write('mode.txt', 'old');
    fs.chmodSync(path('mode.txt'), mode);
    await writeWhole(path('mode.txt'), 'new');
    expect([read('mode.txt'), fs.statSync(path('mode.txt')).mode & 0o777]).toEqual(['new', mode]);
  });

  it.runIf(process.getuid?.() === 0)('keeps its owner', async () => {
    write('theirs.txt', 'old');
    fs.chownSync(path('theirs.txt'), 1234, 5678);
    await writeWhole(path('theirs.txt'), 'new');
    expect(fs.statSync(path('theirs.txt'))).toMatchObject({ uid: 1234, gid: 5678 });
  });

  it.each([
    'generate -o locked.txt',
    'generate -a eller -o locked.in',
    'solve titled.txt -o locked.csv',
    'worksheets --count 1 -o locked.pdf',
  ])('is not one that is read-only: %s', (args) => {
    const name = args.split(' ').at(-1);
    fs.writeFileSync(path(name), 'old', { mode: 0o444 });
    expect(run(args)).toMatchObject({ status: 2, stderr: expect.stringContaining('read-only') });
    expect([read(name), temporaries()]).toEqual(['old', []]);
  });

  it('is the one that a link leads to, even if that is not there yet', async () => {
    fs.symlinkSync('later.txt', path('link.txt'));
    for (const text of ['first', 'second']) {
      await writeWhole(path('link.txt'), text);
      expect([read('later.txt'), fs.lstatSync(path('link.txt')).isSymbolicLink()]).toEqual([text, true]);
    }
  });
});

describe('an interrupted write', () => {
  async function untilWriting() {
    await expect.poll(temporaries, { timeout: 20_000 }).toHaveLength(1);
  }
  const endlessWrite = `const { writeWhole } = await import('${NODE_ENTRY}');
    await writeWhole('endless.txt', (function* () { for (;;) yield 'row'; })());`;

  it.for([
    ['SIGHUP', 'SIGHUP'],
    ['SIGTERM', 143],
  ])('of the command line leaves nothing after %s', async ([signal, ending], test) => {
    const { child, ended } = start(
      [program, ...'generate -a eller --size 2000x99999999 -o endless.pbm'.split(' ')],
      test,
    );
    await untilWriting();
    child.kill(signal);
    expect([await ended, temporaries()]).toEqual([ending, []]);
  });

  it.for([
    ['', 'SIGINT'],
    ["process.once('SIGINT', () => setImmediate(() => process.exit(7)));", 7],
  ])('of the library leaves nothing, and the program ends as it would have: %j', async ([handler, ending], test) => {
    const { child, ended } = start(['--input-type=module', '-e', handler + endlessWrite], test);
    await untilWriting();
    child.kill('SIGINT');
    expect([await ended, temporaries()]).toEqual([ending, []]);
  });

  it('leaves no listener behind', async () => {
    const counts = () => ['exit', 'SIGINT', 'SIGHUP'].map((event) => process.listenerCount(event));
    const before = counts();
    await Promise.allSettled(['a.txt', 'b.txt', 'missing/c.txt'].map((name) => writeWhole(path(name), 'text')));
    expect(counts()).toEqual(before);
  });

  it('ends in the middle of drawing a GIF', () => {
    // The first frame's buffer is made when the drawing has begun. If the signal has to wait, the script goes on.
    const script = `const fill = Int32Array.prototype.fill;
      Int32Array.prototype.fill = function (...args) {
        if (!new Error().stack.includes('openGif')) return fill.apply(this, args);
        process.kill(process.pid, 'SIGINT');
        process.exit(9);
      };`;
    const { signal } = spawnSync(process.execPath, afterScript(script, 'solve titled.txt -o run.gif'), { cwd: folder });
    expect([signal, fs.existsSync(path('run.gif'))]).toEqual(['SIGINT', false]);
  });

  it('ends while it waits on a pipe', async (test) => {
    execFileSync('mkfifo', [path('pipe.txt')]);
    const { child, ended } = start([program, ...'generate -a eller --size 2000x99999 -o pipe.txt'.split(' ')], test);
    const reader = await fs.promises.open(path('pipe.txt'));
    await reader.read();
    child.kill('SIGINT');
    expect(await ended).toBe('SIGINT');
    await reader.close();
  });
});

it.for(['stderr', 'stdout'])('a command writes its file although its %s is closed', async (stream, test) => {
  write('noted.txt', 'S.G\nThe end of it\n');
  const { child, ended } = start([program, 'solve', 'noted.txt', '-o', `${stream}.png`], test);
  child[stream].destroy();
  expect([await ended, fs.existsSync(path(`${stream}.png`))]).toEqual([0, true]);
});

it.each([
  ['at once', 'process.exit(0)'],
  ['in its first answer', 'parentPort.postMessage = () => process.exit(1)'],
])('batch fails if a thread exits %s', (_, ending) => {
  const script = `const { parentPort } = require('node:worker_threads'); if (parentPort) { ${ending} }`;
  const options = { cwd: folder, input: '0,0,1,1\n'.repeat(40), encoding: 'utf8', timeout: 20_000 };
  const { status, stderr } = spawnSync(
    process.execPath,
    afterScript(script, 'batch titled.txt - --threads 2'),
    options,
  );
  expect([status, stderr]).toEqual([2, expect.stringContaining('a thread stopped')]);
});

describe('convert names what it loses', () => {
  it('the title, and a diagonal rule that the format brings with it', () => {
    expect(run('convert titled.txt out.map').stderr).toMatch(
      /the title or the diagonal rule \(never becomes no-corners\); \.json/,
    );
    expect(run('convert titled.txt out.json').stderr).toBe('');
  });

  it('the picture, which not even JSON keeps', async () => {
    await saveMaze(path('drawn.png'), generateMaze({ width: 4, height: 4, seed: 1 }));
    expect(run('convert drawn.png out.json').stderr).toMatch(/does not keep the picture[^;]*\n$/);
  });

  it('the route, in a bitmap', () => {
    for (const command of ['solve', 'compare'])
      expect(run(`${command} titled.txt -o out.pbm`).stderr).toContain('without the route');
  });
});

it('pbm is a format like the others', () => {
  expect(run('convert --help').stdout).toMatch(/pbm +\.pbm +bitmap/);
  expect(run('convert - - --format pbm', '.#\n..').stdout).toMatch(/^P4\n.*\n2 2\n@\0$/);
});

describe("a user's text cannot steer the terminal or forge a line", () => {
  const text = 'a\nforged\r\x1b[2J\x9b\u2028\u202e';
  const name = `${text}.txt`;
  beforeAll(() => {
    write('forged.json', formatMaze(new Maze(parseMaze('S.G').grid, { title: text }), 'json'));
    write(name, read('examples/mouse.txt'));
    write(`${text}.bad`, '');
    write(`${text}.csv`, '0,0,99,99');
    write('forged.yaml', `image: ${JSON.stringify(`${text}.pgm`)}\n${ROS}`);
  });

  it.each([
    [['inspect', 'forged.json']],
    [['inspect', 'forged.json', '--json']],
    [['convert', 'forged.json', '-', '--format', 'json']],
    [['inspect', 'forged.yaml']],
    [['inspect', `${text}.missing`]],
    [['inspect', `${text}.bad`]],
    [['mouse', name]],
    [['mouse', name, '--json']],
    [['batch', 'titled.txt', `${text}.csv`]],
    [['convert', name, name]],
    [['solve', 'titled.txt', '-o', `${text}.json`]],
    [['solve', 'titled.txt', '--from', text]],
    [['worksheets', '--font', text, '-o', 'a.pdf']],
    [[text]],
  ])('in command %#', (args) => {
    const { stdout, stderr } = run(args);
    expect(stdout + stderr).toContain('forged');
    expect(stdout + stderr).not.toMatch(/^forged|[^\P{Cc}\n]|[\u2028\u202e]/mu);
  });

  it('but JSON still holds it whole', () => {
    expect(JSON.parse(run('inspect forged.json --json').stdout).title).toBe(text);
  });
});

it('--encoding is named by the error, and serves the map, the queries and the mouse', () => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
  write('wide.txt', utf16(read('examples/mouse.txt')));
  write('wide.csv', utf16('0,0,0,1\n'));
  expect(run('solve wide.txt').stderr).toContain('--encoding utf-16le');
  for (const args of ['solve wide.txt', 'batch wide.txt wide.csv', 'mouse wide.txt']) {
    expect(run(`${args} --encoding utf-16le`).status).toBe(0);
  }
});
