import type { JSX } from 'preact';
import type { Run } from '../../model/run.js';
import { asSentence } from '../../model/text.js';
import { say } from '../../model/wording.js';
import { currentRuns } from '../../state/runs.js';

function hintsOf({ answer, refusal }: Run): string[] {
  return refusal ? [asSentence(say(refusal))] : (answer?.hints.map(say) ?? []);
}

/** The hints of all runs. One that several solvers give is shown once. */
export function Hints(): JSX.Element {
  const texts = new Set(currentRuns.value.flatMap(hintsOf));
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
