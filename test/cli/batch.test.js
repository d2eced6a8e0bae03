import { readFileSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { formatMaze, generateMaze, parseMaze, parseQueries, solveMaze } from '../../src/index.js';
import { workspace } from '../support/cli.js';

const { run, path } = workspace();
const MAP = 'type octile\nheight 2\nwidth 3\nmap\n.S@\nG..\n';
writeFileSync(path('a.map'), MAP);

it('reads and writes Moving AI maps, with their diagonal rule', () => {
  const maze = parseMaze(MAP.replaceAll('\n', '\r\n'));
  expect(solveMaze(maze).cost).toBeCloseTo(1 + Math.SQRT2);
  expect(parseMaze(formatMaze(maze, 'json')).diagonal).toBe('no-corners');
  expect(formatMaze(maze, 'map')).toBe('type octile\nheight 2\nwidth 3\nmap\n..@\n...\n');
});

it.each([
  '1,2,3,4',
  '\ufeffMy queries\n\n1;2;3;4;\n',
  'Goal X\tGoal Y\tname\tStart X\tStart Y\n3\t4\tfirst\t1\t2',
  '"start_row","start_col","goal_row","goal_col"\n"2","1","4","3"',
  'version 1\n0 my maps/a.map 9 9 1 2 3 4 2.8',
])('reads the query in %j', (text) => {
  expect(parseQueries(text)).toMatchObject([{ start: { x: 1, y: 2 }, goal: { x: 3, y: 4 } }]);
});

it('reports a disagreement with a stated length', () => {
  const { status, stdout, stderr } = run(
    'batch a.map - --json',
    'version 1\n0 a.map 3 2 0 0 2 1 2.41421\n0 a.map 3 2 0 0 1 0 5\n',
  );
  expect([
    status,
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).steps),
  ]).toEqual([1, [2, 1]]);
  expect(stderr).toContain('line 3 states 5, but the answer is 1');
});

it.each([
  ['0,0,1,1\n0,0,9,9', 'line 2: the goal 9,9 is outside'],
  ['0,0,1,1\n0,0,one,1', 'line 2, column 5: "one" is not a number'],
  ['#DIV/0!,0,1,1\n0,0,1,1', '"#DIV/0!" is not a number'],
  ['a,b,c,d\n0,0,1,1', 'cannot tell the columns'],
  ['version 1\n0 b.map 7 7 0 0 1 1 2', 'for a map of 7×7'],
])('refuses %j before it prints anything', (text, words) => {
  expect(run('batch a.map -', text)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(words) });
});

it('gives the same answers in the same order with threads', () => {
  writeFileSync(path('rooms.json'), formatMaze(generateMaze({ width: 20, height: 20, seed: 1 }), 'json'));
  const queries = Array.from({ length: 400 }, (_, index) => `${index % 20},${(index / 20) | 0},7,3`).join('\n');
  const [alone, shared] = [1, 3].map(
    (threads) => run(`batch rooms.json - --waypoints --threads ${threads}`, queries).stdout,
  );
  expect([shared, alone.split('\n').length]).toEqual([alone, 402]);
});

it('writes waypoints as CSV', () => {
  run('solve - --smooth -o route.csv', 'S....\n....G');
  expect(readFileSync(path('route.csv'), 'utf8')).toBe('x,y\n0,0\n4,1\n');
});
