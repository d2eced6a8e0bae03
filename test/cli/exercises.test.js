import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { workspace } from '../support/cli.js';

const { run, path } = workspace();
writeFileSync(path('m.txt'), '01000\n00010\n01000\n');
const json = (args, input) => JSON.parse(run(`${args} --json`, input).stdout);
const TEXTBOOK = '--coords row,col --base 1';

describe('--coords and --base', () => {
  it('read points wherever the flags stand, and leave JSON as it is', () => {
    const ends = { start: { x: 4, y: 2 }, goal: { x: 0, y: 1 } };
    expect(json(`solve m.txt --from 3,5 ${TEXTBOOK} --to 2,1`)).toMatchObject(ends);
    expect(json('solve m.txt --from 5,3 --to row=2,col=1 --base 1')).toMatchObject(ends);
    expect(json('solve m.txt --from x=4,y=2 --to 1,0 --coords row,col')).toMatchObject(ends);
  });

  it('hold for links, waypoints, directions and the key of the drawing', () => {
    const { stdout } = run(`solve m.txt --link 2,1:3,4 --waypoints --directions ${TEXTBOOK}`);
    expect(stdout).toContain('2,1 ↔ 3,4');
    expect(stdout).toContain('from 1,1 (corner) to 3,5 (corner)');
    expect(stdout).toContain('take the link to 3,4');
    expect(stdout).toContain('waypoints: 1,1 2,1 (link) 3,4 3,5');
    expect(
      json(`solve - ${TEXTBOOK}`, run(`convert m.txt - --format json --link 2,1:3,4 ${TEXTBOOK}`).stdout).steps,
    ).toBe(3);
  });

  it('hold for a sheet of waypoints', () => {
    run(`solve m.txt --to 3,1 -o way.csv ${TEXTBOOK}`);
    expect(readFileSync(path('way.csv'), 'utf8')).toBe('row,col\n1,1\n3,1\n');
  });

  it.each(['compare', 'inspect', 'count'])('hold for %s', (command) => {
    expect(run(`${command} m.txt --to 2,5 ${TEXTBOOK}`).stdout).toMatch(/1,1 \(corner\).*2,5/s);
  });

  it.each([
    ['--from 9,9', 'the start 9,9 is outside the maze, where rows run from 1 to 3 and columns from 1 to 5\n'],
    ['--from 0,0', 'Counting starts at 1: did you mean 1,1?'],
    ['--to 5,3', 'The row comes first: did you mean 3,5?'],
    ['--to 1,2', 'the goal 1,2 is on a wall. The row comes first: did you mean 2,1?'],
    ['--to 2,4', 'the goal 2,4 is on a wall; choose an open cell with --to ROW,COL.'],
    ['--to 2,4 --to 1,3', 'left out: 2,4.'],
    ['--from 1.5,1', 'the start 1.5,1 is not a cell'],
    ['--link 1,1:1,2', 'the wall at 1,2'],
    ['--link 1,1:7,9', 'in a link, the point 7,9 is outside'],
  ])('hold for what is said about %s', (flags, words) => {
    expect(run(`solve m.txt ${flags} ${TEXTBOOK}`).stderr).toContain(words);
  });

  it("leave a file's own numbers as they are", () => {
    const file = {
      format: 'mazewright',
      version: 2,
      rows: ['..'],
      links: [{ from: { x: 0, y: 0 }, to: { x: 7, y: 3 } }],
    };
    expect(run(`solve - ${TEXTBOOK}`, JSON.stringify(file)).stderr).toContain('7,3');
  });

  it('are refused for points in metres', () => {
    writeFileSync(path('floor.pgm'), 'P2 2 1 255 254 254\n');
    writeFileSync(
      path('floor.yaml'),
      'image: floor.pgm\nresolution: 1\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.2\n',
    );
    const { status, stderr } = run('solve floor.yaml --from 1,1 --to 2,1 --base 1');
    expect([status, stderr]).toEqual([2, expect.stringContaining('in metres')]);
  });

  it.each(['--base 2', '--coords diagonal'])('refuse %s', (flags) => {
    expect(run(`solve m.txt ${flags}`).status).toBe(2);
  });
});

describe('solve', () => {
  it('has moves in its JSON only if all are straight', () => {
    expect(json('solve m.txt --order DLRU')).toMatchObject({ algorithm: 'bfs', moves: 'DRRDRR' });
    expect(json('solve m.txt --to 0,0').moves).toBe('');
    expect(json('solve m.txt --diagonal always')).not.toHaveProperty('moves');
    expect(json('solve examples/eight.txt')).not.toHaveProperty('moves');
  });

  it('shows the table for the seed that it chose', () => {
    const { table, path } = json('solve examples/courtyard.txt -a random-dfs --table');
    expect(table.rows.at(-1).contents).toEqual(path);
  });

  it('says where the table was cut', () => {
    const { stdout, stderr } = run('solve m.txt --table-rows 2');
    expect(stdout).toMatch(/\n +1 +\(0,0\) +\(0,1\) +\(0,1\)\n$/);
    expect(stderr).toContain('after 2 rows');
  });

  it.each(['-a astar --order DLRU', '--order DDRR', '-a astar --table', '--table --nearest'])('refuses %s', (flags) => {
    expect(run(`solve m.txt ${flags}`)).toMatchObject({ status: 2, stdout: '' });
  });
});

it('compare gives the order to the solvers that take one', () => {
  const { stdout, stderr } = run('compare m.txt -a bfs,dfs,astar --order URDL --json');
  expect(JSON.parse(stdout).map(({ moves }) => moves)).toEqual(['DRRDRR', 'DRRURRDD', 'DRRDRR']);
  expect(stderr).toBe('note: --order has no effect on astar.\n');
});

describe('count', () => {
  it('prints its counts as strings', () => {
    expect(json('count m.txt')).toEqual({ routes: '2', shortest: '1', steps: 6, cheapest: '1', cost: 6 });
  });

  it('says when it gave up', () => {
    const { status, stdout, stderr } = run('count - --limit 5 --json', '0000\n0000\n0000\n0000\n');
    expect([status, JSON.parse(stdout).routes, stderr]).toEqual([0, null, expect.stringContaining('--limit')]);
  });

  it('exits 1 with a hint if there is no route, and 2 for an end on a wall', () => {
    expect(run('count examples/eight.txt')).toMatchObject({ status: 1, stderr: expect.stringContaining('--diagonal') });
    expect(run('count m.txt --to 1,0').status).toBe(2);
  });
});

describe('check', () => {
  it('reads a route from a file, in any encoding that is named, or from standard input', () => {
    writeFileSync(path('a.txt'), '下右右下右右\n');
    writeFileSync(path('b.txt'), Buffer.from('cfc2d3d2d3d2cfc2d3d2d3d20d0a', 'hex'));
    for (const source of ['a.txt', 'b.txt --encoding gbk', '-']) {
      expect(json(`check m.txt --route ${source}`, 'DRRDRR')).toMatchObject({ legal: true, steps: 6, faultAt: null });
    }
  });

  it('gives the fault in the notation of the points, and exits 1', () => {
    const { status, stdout } = run(`check m.txt --route (1,1)(2,1)(2,2)(3,2) ${TEXTBOOK}`);
    expect([status, stdout]).toEqual([1, expect.stringContaining('Step 3 goes down from 2,2, into the wall at 3,2.')]);
  });

  it('suggests the flags that make the points legal', () => {
    expect(run('check m.txt --route (1,1)(2,1) --to 0,1').stderr).toContain('--coords row,col and --base 1');
  });

  it.each([
    ['m.txt --route answer.txt', 'no such file'],
    ['m.txt --route bad.txt', 'bad.txt: the route has "X"'],
    ['m.txt --route gbk.txt', 'not UTF-8'],
    ['m.txt --route D --from 1,0', 'on a wall'],
    ['- --route -', 'only one'],
    ['m.txt', '--route'],
  ])('exits 2 for %s', (args, words) => {
    writeFileSync(path('bad.txt'), 'DRX');
    writeFileSync(path('gbk.txt'), Uint8Array.of(0xcf, 0xc2, 0xd3, 0xd2));
    expect(run(`check ${args}`, '')).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
  });
});
