import { type Algorithm, type Diagonal, diagonalRules } from 'mazewright';
import type { JSX } from 'preact';
import { isShaped } from '../../model/document.js';
import { DIRECTIONS } from '../../model/grid.js';
import { activeSolvers, allowedHeadings } from '../../model/options.js';
import { MAX_SEED, type Settings } from '../../model/settings.js';
import { isRobot } from '../../model/solvers.js';
import { changeSettings, currentDoc, currentGeometry, diagonalRule, settings } from '../../state/editor.js';
import { type Choices, NumberField, plainChoices, Select } from '../controls.js';

const RULE_LABELS: Readonly<Record<Diagonal, string>> = {
  never: 'never',
  'no-corners': 'no corners',
  'one-corner': 'one corner',
  always: 'always',
};
const RULES: Choices<Diagonal> = diagonalRules.map((rule) => [rule, RULE_LABELS[rule]]);

function usesSeed(algorithm: Algorithm): boolean {
  return algorithm === 'random-dfs';
}

function usesHeading(algorithm: Algorithm): boolean {
  return algorithm === 'track-left' || algorithm === 'track-right';
}

function HeadingSelect(): JSX.Element {
  const headings: Settings['heading'][] = ['auto', ...allowedHeadings(diagonalRule.value)];
  const { heading } = settings.value;
  return (
    <Select
      label="Heading at the start"
      value={headings.includes(heading) ? heading : 'auto'}
      choices={plainChoices(headings)}
      onChange={(value) => changeSettings({ heading: value })}
    />
  );
}

/** The options that matter to the active solvers. */
export function SolverOptions(): JSX.Element {
  const { mode, solver, seed, chainZero } = settings.value;
  const algorithms = mode === 'reveal' ? [] : activeSolvers(settings.value);
  return (
    <div class="columns">
      {currentGeometry.value.allowsDiagonals && (
        <Select
          label="Diagonal moves"
          value={diagonalRule.value}
          choices={RULES}
          onChange={(diagonal) => changeSettings({ diagonal })}
        />
      )}
      {algorithms.some(usesSeed) && (
        <NumberField
          label="Solver’s seed"
          value={seed}
          max={MAX_SEED}
          onChange={(value) => changeSettings({ seed: value })}
        />
      )}
      {algorithms.some(usesHeading) && !isShaped(currentDoc.value) && <HeadingSelect />}
      {mode === 'watch' && isRobot(solver) && (
        <Select
          label="Digit 0 means"
          value={chainZero}
          choices={plainChoices(DIRECTIONS)}
          onChange={(value) => changeSettings({ chainZero: value })}
        />
      )}
    </div>
  );
}
