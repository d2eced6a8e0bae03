import { type Algorithm, solvers } from 'mazewright';
import type { JSX } from 'preact';
import type { Answer, Run } from '../../model/run.js';
import { MAX_COMPARED_SOLVERS, type Settings } from '../../model/settings.js';
import { isRobot, solverNamed, solverTitle } from '../../model/solvers.js';
import { formatBytes, formatNumber } from '../../model/text.js';
import { changeSettings, settings } from '../../state/editor.js';
import { currentRuns } from '../../state/runs.js';
import { Checkbox, type Choices, RadioGroup } from '../controls.js';
import { Swatch } from '../swatch.js';
import { Hints } from './hints.js';

const COLUMNS = ['Solver', 'Steps', 'Cost', 'Visited', 'Memory'];
const NO_VALUE = '–';
const LAYOUTS: Choices<Settings['layout']> = [
  ['side-by-side', 'Side by side'],
  ['overlaid', 'Overlaid'],
];
const COMPARABLE_SOLVERS = solvers.filter(({ name }) => name !== 'auto');

function formatCell(value: number | null | undefined): string {
  return typeof value === 'number' ? formatNumber(value) : NO_VALUE;
}

function formatMemory(algorithm: Algorithm, answer: Answer | undefined): string {
  if (!answer) return NO_VALUE;
  return isRobot(algorithm) && answer.bytes === 0 ? 'constant' : formatBytes(answer.bytes);
}

function SolverRows({ algorithm, run }: { algorithm: Algorithm; run: Run | undefined }): JSX.Element {
  const answer = run?.answer;
  return (
    <tbody>
      <tr>
        <th scope="rowgroup" colSpan={COLUMNS.length}>
          <Swatch algorithm={algorithm} /> {solverTitle(algorithm)}
          <small>Guarantees {solverNamed(algorithm)?.guarantee}</small>
        </th>
      </tr>
      <tr>
        <td>{run?.refusal ? 'cannot run' : answer?.status}</td>
        <td>{formatCell(answer?.steps)}</td>
        <td>{formatCell(answer?.cost)}</td>
        <td>{formatCell(answer?.visited)}</td>
        <td>{formatMemory(algorithm, answer)}</td>
      </tr>
    </tbody>
  );
}

function ResultTable(): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          {COLUMNS.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      {settings.value.rivals.map((algorithm, index) => (
        <SolverRows key={algorithm} algorithm={algorithm} run={currentRuns.value[index]} />
      ))}
    </table>
  );
}

function SolverCheckbox({ algorithm }: { algorithm: Algorithm }): JSX.Element {
  const { rivals } = settings.value;
  const isChosen = rivals.includes(algorithm);
  const isAtLimit = rivals.length === (isChosen ? 1 : MAX_COMPARED_SOLVERS);
  function setChosen(chosen: boolean): void {
    const others = rivals.filter((name) => name !== algorithm);
    changeSettings({ rivals: chosen ? [...others, algorithm] : others });
  }
  return (
    <Checkbox checked={isChosen} disabled={isAtLimit} onChange={setChosen}>
      {solverTitle(algorithm)}
    </Checkbox>
  );
}

export function CompareMode(): JSX.Element {
  return (
    <>
      <ResultTable />
      <Hints />
      <RadioGroup
        label="Layout"
        value={settings.value.layout}
        choices={LAYOUTS}
        onChange={(layout) => changeSettings({ layout })}
      />
      <fieldset class="columns">
        <legend>Up to four solvers</legend>
        {COMPARABLE_SOLVERS.map(({ name }) => (
          <SolverCheckbox key={name} algorithm={name} />
        ))}
      </fieldset>
    </>
  );
}
