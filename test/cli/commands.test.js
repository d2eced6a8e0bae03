import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { program, workspace } from '../support/cli.js';

const { folder, run, path } = workspace();

describe('solve', () => {
  it('prints the JSON of the contract', () => {
    const { status, stdout, stderr } = run('solve - --json --distances --from row=0,col=0', '..\n#.');
    expect([status, stderr]).toEqual([0, '']);
    expect(JSON.parse(stdout)).toMatchObject({
      status: 'found',
      width: 2,
      height: 2,
      start: { x: 0, y: 0 },
      goal: { x: 1, y: 1 },
      steps: 2,
      cost: 2,
      visited: 3,
      path: [
        { x: 0, y: 0 },
        { x: 1, y: 0 },
        { x: 1, y: 1 },
      ],
      chainCode: '06',
      distances: [
        [0, 1],
        [null, 2],
      ],
    });
  });

  it('exits 1 without a route, with the hint on standard error', () => {
    const { status, stdout, stderr } = run('solve examples/eight.txt --json');
    expect([status, JSON.parse(stdout)]).toMatchObject([
      1,
      { status: 'unreachable', steps: null, cost: null, path: [] },
    ]);
    expect(stderr).toContain('--diagonal always');
  });

  it('goes to the cheapest of several goals', () => {
    expect(JSON.parse(run('solve - --json --to 0,0 --to 5,0', '.#S...\n...###').stdout).goal).toEqual({ x: 5, y: 0 });
  });

  it('prints only the summary when the maze would not fit', () => {
    expect(run('solve -', `S${'.'.repeat(300)}G`).stdout).toMatch(/^\w+: 301 steps[^\n]*\n$/);
  });

  it('stops quietly when the reader closes the pipe', () => {
    const command = `"${process.execPath}" "${program}" solve - --json | head -c 1`;
    const { stdout, stderr } = spawnSync('sh', ['-c', command], { input: '.'.repeat(100_000), encoding: 'utf8' });
    expect([stdout, stderr]).toEqual(['{', '']);
  });
});

describe('bad input or usage exits 2 with a short message', () => {
  writeFileSync(path('huge.txt'), '');
  truncateSync(path('huge.txt'), 600e6);
  writeFileSync(path('bad.txt'), '0 0\n0 7');
  symlinkSync(path('examples/island.txt'), path('link.txt'));

  it.each([
    ['solve nowhere.txt', /nowhere\.txt: no such file/],
    ['solve examples', /folder/],
    ['solve huge.txt', /512 MB/],
    ['solve bad.txt', /bad\.txt: line 2, column 3: .*--legend/],
    ['solve examples/steps.in --to 5,4', /did you mean 4,5/],
    ['solve examples/steps.in --to 1.5,2', /1\.5/],
    ['solve examples/steps.in --to 1,0', /on a wall/],
    ['solve examples/steps.in --to here', /X,Y/],
    ['solve examples/steps.in --algorithm bsf', /bfs/],
    ['solve examples/steps.in --algoritm bfs', /--algorithm/],
    ['solve examples/steps.in -o route.doc', /\.svg/],
    ['solve examples/steps.in -o missing/route.svg', /cannot write/],
    ['convert examples/island.txt link.txt', /never written over/],
    ['generate --size 99999x99999', /limit/],
  ])('%s', (args, message) => {
    const { status, stdout, stderr } = run(args);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(message);
    expect(stderr.trim().split('\n').length).toBeLessThanOrEqual(2);
  });
});

it('a failed write leaves the old file whole, and no draft', () => {
  writeFileSync(path('kept.txt'), 'old');
  expect(run('convert examples/steps.in kept.txt --format thin').status).toBe(2);
  expect(readFileSync(path('kept.txt'), 'utf8')).toBe('old');
  expect(readdirSync(folder).filter((name) => name.endsWith('.tmp'))).toEqual([]);
});

it('compare gives a row, and a line in the picture, for each solver', () => {
  const results = JSON.parse(run('compare examples/eight.txt --diagonal always -a dfs,bfs --json -o both.svg').stdout);
  expect(results.map(({ algorithm, steps }) => [algorithm, steps])).toEqual([
    ['dfs', 27],
    ['bfs', 23],
  ]);
  expect(readFileSync(path('both.svg'), 'utf8')).toMatch(/dfs: 27 steps.*bfs: 23 steps/s);
});

it('generate reports a seed that repeats the maze, and its output can be solved', () => {
  const { stdout, stderr } = run('generate --algorithm noise --size 9x7 --density 0.6 --solvable');
  expect(
    run(`generate -a noise --size 9x7 --density 0.6 --solvable --seed ${/seed (\d+)/.exec(stderr)[1]}`).stdout,
  ).toBe(stdout);
  expect(run('solve -', stdout).status).toBe(0);
});

it('convert says what the new format loses', () => {
  const { stdout, stderr } = run('convert - - --format matrix', 'G#\n.S');
  expect(stdout).toBe('2 2\n0 1\n0 0\n');
  expect(stderr).toContain('the start and goal');
});

it('inspect keeps a title from steering the terminal', () => {
  const { stdout } = run('inspect -', 'Red \x1b[31m title\n0 0\n1 0');
  expect(stdout).toContain('Red ?[31m title');
});
