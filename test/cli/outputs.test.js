import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { formatMaze, mazeFormats, parseMaze, solveMaze, Trace } from '../../src/index.js';
import { formatOfFile } from '../../src/node/index.js';
import { pictureFormats } from '../../src/render/index.js';
import { workspace } from '../support/cli.js';
import { errorOf, example } from '../support/maps.js';

const { run, path } = workspace();

describe('outputs follow the tables', () => {
  it.each(['solve', 'compare', 'convert', 'generate', 'inspect'])('the help of %s lists every picture', (command) => {
    const [help] = run(`${command} --help`).stdout.split('Examples:');
    for (const { extension } of pictureFormats) expect(help).toContain(extension);
  });

  it.each(pictureFormats)('solve writes what the row of $name draws', async ({ extension, draw }) => {
    const text = 'S..\n##.\n..G';
    const maze = parseMaze(text);
    const trace = new Trace();
    const routes = [solveMaze(maze, { trace })];
    run(`solve - -o route${extension}`, text);
    const drawn = Buffer.from(await draw(maze, { routes, trace }));
    expect(readFileSync(path(`route${extension}`)).equals(drawn)).toBe(true);
  });

  it('an unknown extension is refused with all that are known', () => {
    const { message } = errorOf(() => formatOfFile('maze.doc'));
    for (const { extension } of [...mazeFormats, ...pictureFormats]) expect(message).toContain(extension);
  });

  it('.txt and .map are wall text only for a micromouse maze', () => {
    const formatsFor = (maze) => ['a.txt', 'a.MAP', 'a.num'].map((name) => formatOfFile(name, maze));
    expect(formatsFor(example('mouse.txt'))).toEqual(['mouse', 'mouse', 'num']);
    expect(formatsFor(example('steps.in'))).toEqual(['art', 'map', 'num']);
  });
});

describe("the library's messages are said with flags", () => {
  it.each([
    ['solve examples/steps.in --cell-size 9000 -o big.png', 'use a smaller --cell-size'],
    ['generate -a caves --braid 1', 'caves takes no --braid;'],
  ])('%s', (args, words) => {
    expect(run(args).stderr).toContain(words);
  });

  it("a reader's note, on standard error and in JSON", () => {
    const { stdout, stderr } = run('inspect - --json', 'maze = [[0, 0], [1, 0]]\nstart = [0, 0]\n');
    const { notes } = JSON.parse(stdout);
    expect(notes).toEqual([expect.stringContaining('with --from and --to.')]);
    expect(stderr).toBe(`note: ${notes[0]}\n`);
  });

  it("an occupied end in a robot's map comes with a way to see the free space", () => {
    const json = JSON.parse(formatMaze(parseMaze('#..\n...'), 'json'));
    const frame = { kind: 'metres', resolution: 1, origin: { x: 0, y: 0 }, yaw: 0 };
    writeFileSync(path('robot.json'), JSON.stringify({ ...json, frame }));
    expect(run('solve robot.json --from 0.5,1.5 --to 2.5,0.5').stderr).toContain(
      'within --radius of an obstacle; inspect -o walls.png shows the free space.',
    );
  });
});
