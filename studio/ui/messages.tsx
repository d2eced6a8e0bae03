import type { JSX } from 'preact';
import { filing } from '../state/files.js';
import { notice } from '../state/notices.js';
import { isStopped, solveNow, solving } from '../state/runs.js';
import { Button } from './controls.js';

export function Banner(): JSX.Element {
  const shown = notice.value;
  const dismiss = (): void => {
    notice.value = undefined;
  };
  return (
    <div aria-live="polite">
      {shown && (
        <div class={shown.isError ? 'message failure' : 'message'} role={shown.isError ? 'alert' : undefined}>
          <p>
            {shown.text}
            {shown.link && (
              <input readOnly aria-label="Link" value={shown.link} onFocus={(event) => event.currentTarget.select()} />
            )}
          </p>
          {shown.action && <Button label={shown.action.label} onClick={shown.action.run} />}
          <Button label="Dismiss" icon="close" look="icon" onClick={dismiss} />
        </div>
      )}
    </div>
  );
}

export function Busy(): JSX.Element | null {
  const lane = [filing, solving].find(({ progress }) => progress.value);
  const progress = lane?.progress.value;
  if (lane && progress) {
    return (
      <div class="message">
        <p>{progress.label || 'Working'}…</p>
        <progress key={progress.share === undefined} aria-label="Progress" value={progress.share} />
        <Button label="Cancel" onClick={() => lane.cancel()} />
      </div>
    );
  }
  if (!isStopped.value) return null;
  return (
    <div class="message">
      <p>Solving was stopped.</p>
      <Button label="Solve" onClick={() => solveNow()} />
    </div>
  );
}
