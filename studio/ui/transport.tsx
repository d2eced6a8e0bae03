import type { JSX } from 'preact';
import { narrate } from '../model/narrate.js';
import { isOver, titleOf } from '../model/run.js';
import { FASTEST, SLOWEST } from '../model/settings.js';
import { count, figure } from '../model/words.js';
import { lastStep, playOrPause, seek, shownStep, stepsPerSecond } from '../state/playback.js';
import { isPlaying, runs, step } from '../state/runs.js';
import { change, plan, settings } from '../state/work.js';
import { Button } from './controls.js';

/** Before a large maze is recorded, the slider has this many notches. */
const NOTCHES = 1000;

function Narration(): JSX.Element {
  const lines = runs.value.map((run) => {
    const isNamed = runs.value.length > 1 && step.value > 0 && !isOver(run, step.value);
    return `${isNamed ? `${titleOf(run.algorithm)}: ` : ''}${narrate(plan.value, run, step.value)}`;
  });
  const cut = runs.value.find(({ timeline }) => timeline?.isTruncated)?.timeline;
  return (
    <div class="narration" aria-live={isPlaying.value ? 'off' : 'polite'}>
      {lines.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
      {cut && (
        <small>To save memory, the recording stops after {count(cut.steps, 'steps')}; the answer is complete.</small>
      )}
    </div>
  );
}

export function Transport(): JSX.Element {
  const isRecorded = runs.value[0]?.timeline !== undefined;
  const notches = isRecorded ? lastStep.value : NOTCHES;
  const where = isRecorded ? `${figure(shownStep.value)} / ${figure(lastStep.value)}` : '';
  function scrub({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const share = currentTarget.valueAsNumber / Math.max(1, notches);
    void seek(() => Math.round(share * lastStep.value));
  }
  return (
    <section class="transport" aria-label="Playback">
      <div class="row">
        <Button
          label={isPlaying.value ? 'Pause' : 'Play'}
          icon={isPlaying.value ? 'pause' : 'play'}
          look="primary"
          onClick={playOrPause}
        />
        <div class="group">
          <Button label="To the beginning" icon="first" look="icon" onClick={() => seek(() => 0)} />
          <Button label="Step back" icon="back" look="icon" onClick={() => seek((now) => now - 1)} />
          <Button label="Step forward" icon="forward" look="icon" onClick={() => seek((now) => now + 1)} />
          <Button label="To the end" icon="last" look="icon" onClick={() => seek(() => lastStep.value)} />
        </div>
        <div class="scrub">
          <input
            type="range"
            aria-label="Position in the run"
            max={notches}
            value={isRecorded ? shownStep.value : NOTCHES}
            onInput={scrub}
          />
          <span>{where}</span>
        </div>
        <label class="speed" title={`${figure(stepsPerSecond.value)} a second`}>
          Speed
          <input
            type="range"
            min={SLOWEST}
            max={FASTEST}
            value={settings.value.speed}
            aria-valuetext={`${figure(stepsPerSecond.value)} a second`}
            onInput={(event) => change({ speed: event.currentTarget.valueAsNumber })}
          />
        </label>
      </div>
      <Narration />
    </section>
  );
}
