import { type Algorithm, solvers } from 'mazewright';
import type { JSX } from 'preact';
import { describeOutcome, describeVisits } from '../../model/narration.js';
import type { Run } from '../../model/run.js';
import { isRobot, solverNamed, solverSummary, solverTitle } from '../../model/solvers.js';
import { asSentence, formatNumber } from '../../model/text.js';
import { changeSettings, currentDoc, settings } from '../../state/editor.js';
import { currentRuns } from '../../state/runs.js';
import { Checkbox, type Choices, Select } from '../controls.js';
import { ColorKey } from './color-key.js';
import { Hints } from './hints.js';
import { RobotDetails } from './robot-details.js';

const SOLVERS: Choices<Algorithm> = solvers.map(({ name }) => [name, solverTitle(name)]);

function describeEffort({ algorithm, answer }: Run): string {
  if (!answer) return '';
  const visits = describeVisits(currentDoc.value, algorithm, answer);
  if (answer.cost === null || answer.cost === answer.steps) return visits;
  return `cost ${formatNumber(answer.cost)}, ${visits}`;
}

function describeSolver(algorithm: Algorithm): string {
  const solver = solverNamed(algorithm);
  return solver ? `${asSentence(solverSummary(solver))} Guarantees ${solver.guarantee}.` : '';
}

function RunDetails({ run }: { run: Run }): JSX.Element {
  return isRobot(run.algorithm) ? <RobotDetails run={run} /> : <ColorKey run={run} />;
}

export function WatchMode(): JSX.Element {
  const { solver, fog } = settings.value;
  const run = currentRuns.value.at(0);
  return (
    <>
      <p class="result">
        <b>{(run && describeOutcome(run)) ?? '…'}</b>
        <span>{run && describeEffort(run)}</span>
      </p>
      <Hints />
      <Select label="Solver" value={solver} choices={SOLVERS} onChange={(name) => changeSettings({ solver: name })} />
      <p class="quiet">{describeSolver(solver)}</p>
      {run?.answer && <RunDetails run={run} />}
      {isRobot(solver) && !run?.refusal && (
        <Checkbox checked={fog} onChange={(value) => changeSettings({ fog: value })}>
          Robot’s-eye view
        </Checkbox>
      )}
    </>
  );
}
