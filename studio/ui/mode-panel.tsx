import { type Algorithm, diagonalRules, solvers } from 'mazewright';
import type { JSX } from 'preact';
import { verdictOf, visitsOf } from '../model/narrate.js';
import { hasRooms } from '../model/plan.js';
import { solverNamed, titleOf, walks } from '../model/run.js';
import { DIRECTIONS, MOST_RIVALS, type Settings } from '../model/settings.js';
import { count, figure, inBytes, inStudioWords, sentence } from '../model/words.js';
import { recipes, runs, showsCarving } from '../state/runs.js';
import { diagonal } from '../state/walk.js';
import { change, plan, settings } from '../state/work.js';
import { Check, NumberField, Segments, Select } from './controls.js';
import { Insight } from './insight.js';
import { Swatch } from './swatch.js';

const RULE_WORDS = {
  never: 'never',
  'no-corners': 'no corners',
  'one-corner': 'one corner',
  always: 'always',
};

function Hints(): JSX.Element {
  const hints = new Set(runs.value.flatMap(({ answer }) => answer?.hints ?? []));
  return (
    <>
      {[...hints].map((hint) => (
        <p key={hint} class="hint">
          {inStudioWords(hint)}
        </p>
      ))}
    </>
  );
}

function Watch(): JSX.Element {
  const { solver } = settings.value;
  const [run] = runs.value;
  const answer = run?.answer;
  const row = solverNamed(solver);

  return (
    <>
      <p class="result">
        <b>{answer ? verdictOf(answer) : '…'}</b>
        <span>
          {answer?.cost != null && answer.cost !== answer.steps && `cost ${figure(answer.cost)}, `}
          {answer && visitsOf(plan.value, run.algorithm, answer)}
        </span>
      </p>
      <Hints />
      <Select
        label="Solver"
        value={solver}
        choices={solvers.map(({ name }) => [name, titleOf(name)])}
        onChange={(name) => change({ solver: name })}
      />
      <p class="quiet">
        {sentence(row?.description.replace(/^.*: /, '') ?? '')} Guarantees {row?.guarantee}.
      </p>
      {run && <Insight run={run} />}
      {walks(solver) && (
        <Check checked={settings.value.fog} onChange={(fog) => change({ fog })}>
          Robot’s-eye view
        </Check>
      )}
    </>
  );
}

function Compare(): JSX.Element {
  const { rivals, layout } = settings.value;
  const toggle = (name: Algorithm) => (isOn: boolean) =>
    change({ rivals: isOn ? [...rivals, name] : rivals.filter((each) => each !== name) });
  const layouts = [
    ['side-by-side', 'Side by side'],
    ['overlaid', 'Overlaid'],
  ] as const;
  return (
    <>
      <table>
        <thead>
          <tr>
            {['Solver', 'Steps', 'Cost', 'Visited', 'Memory'].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        {rivals.map((name, lane) => {
          const answer = runs.value[lane]?.answer;
          const figures = [answer?.steps, answer?.cost, answer?.visited].map((value) =>
            value == null ? '–' : figure(value),
          );
          return (
            <tbody key={name}>
              <tr>
                <th scope="rowgroup" colSpan={5}>
                  <Swatch algorithm={name} /> {titleOf(name)}
                  <small>Guarantees {solverNamed(name)?.guarantee}</small>
                </th>
              </tr>
              <tr>
                <td>{answer?.status}</td>
                {figures.map((text, column) => (
                  <td key={column}>{text}</td>
                ))}
                <td>{walks(name) && !answer?.bytes ? 'constant' : answer ? inBytes(answer.bytes) : '–'}</td>
              </tr>
            </tbody>
          );
        })}
      </table>
      <Hints />
      <Segments label="Layout" value={layout} choices={layouts} onChange={(value) => change({ layout: value })} />
      <fieldset class="columns">
        <legend>Up to four solvers</legend>
        {solvers.slice(1).map(({ name }) => (
          <Check
            key={name}
            checked={rivals.includes(name)}
            disabled={rivals.length === (rivals.includes(name) ? 1 : MOST_RIVALS)}
            onChange={toggle(name)}
          >
            {titleOf(name)}
          </Check>
        ))}
      </fieldset>
    </>
  );
}

function Walk(): JSX.Element {
  return (
    <>
      <p class="quiet">
        Find your own way from S to G with the arrow keys, the buttons or a swipe. Then see how it compares with the
        shortest.
      </p>
      <Check checked={settings.value.fog} onChange={(fog) => change({ fog })}>
        See only the neighbouring cells
      </Check>
    </>
  );
}

function Reveal(): JSX.Element {
  const regions = runs.value[0]?.regions;
  const choose = (value: boolean): void => {
    showsCarving.value = value;
  };
  const chooser = recipes.has(plan.value.walls) && (
    <Segments
      label="What to reveal"
      value={showsCarving.value}
      choices={[
        [true, 'Its making'],
        [false, 'Its regions'],
      ]}
      onChange={choose}
    />
  );
  if (chooser && showsCarving.value)
    return (
      <>
        {chooser}
        <p class="quiet">Press Play to watch the generator at work.</p>
      </>
    );
  return (
    <>
      {chooser}
      <p class="result">
        <b>{regions === undefined ? '…' : count(regions, 'regions')}</b>
      </p>
      <p class="quiet">
        Press Play to draw the map. A scan of the rows finds an undrawn cell, and a depth-first flood (up, down, left,
        right) draws its region.
      </p>
    </>
  );
}

/** The options that matter to the solvers on show. */
function Rules(): JSX.Element {
  const { mode, solver, rivals, seed, heading, chainZero } = settings.value;
  const onShow = mode === 'compare' ? rivals : mode === 'watch' ? [solver] : [];
  const headings = DIRECTIONS.filter((_, digit) => digit % 2 === 0 || diagonal.value === 'always');
  const named = <Name extends string>(names: readonly Name[]): [Name, string][] => names.map((name) => [name, name]);
  return (
    <div class="columns">
      {!hasRooms(plan.value) && (
        <Select
          label="Diagonal moves"
          value={diagonal.value}
          choices={diagonalRules.map((rule) => [rule, RULE_WORDS[rule]])}
          onChange={(rule) => change({ diagonal: rule })}
        />
      )}
      {onShow.includes('random-dfs') && (
        <NumberField
          label="Solver’s seed"
          value={seed}
          max={2 ** 32 - 1}
          onChange={(value) => change({ seed: value })}
        />
      )}
      {onShow.some((name) => name.startsWith('track')) && (
        <Select<Settings['heading']>
          label="Heading at the start"
          value={headings.find((each) => each === heading) ?? 'auto'}
          choices={named(['auto', ...headings])}
          onChange={(value) => change({ heading: value })}
        />
      )}
      {mode === 'watch' && walks(solver) && (
        <Select
          label="Digit 0 means"
          value={chainZero}
          choices={named(DIRECTIONS)}
          onChange={(value) => change({ chainZero: value })}
        />
      )}
    </div>
  );
}

const PANELS = { watch: Watch, compare: Compare, walk: Walk, reveal: Reveal };
const MODE_WORDS = [
  ['watch', 'Watch'],
  ['compare', 'Compare'],
  ['walk', 'Walk it'],
  ['reveal', 'Reveal'],
] as const;

export function ModePanel(): JSX.Element {
  const { mode } = settings.value;
  const Panel = PANELS[mode];
  return (
    <div class="stack mode">
      <Segments label="Mode" value={mode} choices={MODE_WORDS} onChange={(value) => change({ mode: value })} />
      <Panel />
      <Rules />
    </div>
  );
}
