import type { ReadOptions } from 'mazewright/formats';
import type { JSX } from 'preact';
import { tool } from '../board/tools.js';
import { openSource, readings, unopened } from '../state/files.js';
import { plan } from '../state/work.js';
import { Button, Check, NumberField, Section } from './controls.js';

/** The choices in reading a picture, a ROS map or a Tiled map. Each reads the file again. */
export function FilePanel(): JSX.Element | null {
  const reading = unopened.value ? undefined : readings.get(plan.value.frame);
  const source = unopened.value ?? reading?.source;
  const format = unopened.value ? 'tiled' : reading?.format;
  if (!source || !['picture', 'ros', 'tiled'].includes(format ?? '')) return null;
  const { radius = 0, unknown, wallLayer } = source.options;
  const reread = (changes: ReadOptions): unknown =>
    openSource({ ...source, options: { ...source.options, ...changes } }, !unopened.value);
  const placer = (end: 'start' | 'goal'): JSX.Element => {
    const toggle = (): void => {
      tool.value = tool.value === end ? 'draw' : end;
    };
    return <Button label={`Place the ${end}`} pressed={tool.value === end} onClick={toggle} />;
  };
  return (
    <Section title="File" open>
      {reading?.photo && (
        <>
          <label class="field">
            Threshold: {reading.photo.threshold}. Red was taken for wall.
            <input
              type="range"
              min={1}
              max={254}
              value={reading.photo.threshold}
              onChange={(event) => reread({ threshold: event.currentTarget.valueAsNumber })}
            />
          </label>
          <Check checked={reading.photo.isLightOnDark} onChange={(invert) => reread({ invert })}>
            The walls are lighter than the paper
          </Check>
        </>
      )}
      {format === 'ros' && (
        <>
          <NumberField
            label="Robot’s radius in metres"
            value={radius}
            max={100}
            step="any"
            onChange={(value) => reread({ radius: value })}
          />
          <Check checked={unknown === 'open'} onChange={(isOpen) => reread({ unknown: isOpen ? 'open' : 'wall' })}>
            Unknown cells are open
          </Check>
        </>
      )}
      {format === 'tiled' && (
        <label class="field">
          Layer of walls
          <input
            defaultValue={wallLayer}
            onChange={(event) => reread({ wallLayer: event.currentTarget.value || undefined })}
          />
        </label>
      )}
      <div class="columns">
        {placer('start')}
        {placer('goal')}
      </div>
    </Section>
  );
}
