import type { JSX } from 'preact';
import { say } from '../../model/wording.js';
import { currentRuns } from '../../state/runs.js';

/** The hints of all runs. One that several solvers give is shown once. */
export function Hints(): JSX.Element {
  const hints = currentRuns.value.flatMap(({ answer }) => answer?.hints ?? []);
  const texts = new Set(hints.map(say));
  return (
    <>
      {[...texts].map((text) => (
        <p key={text} class="hint">
          {text}
        </p>
      ))}
    </>
  );
}
