import type { ReadOptions } from 'mazewright/formats';
import type { JSX } from 'preact';
import { tool } from '../../board/tools.js';
import { currentFile, openSource, pendingTiledMap } from '../../state/open.js';
import type { Background, FileSource } from '../../worker/open.js';
import { Button, Checkbox, NumberField, Section } from '../controls.js';

interface SourceProps {
  source: FileSource;
}

const FORMATS_WITH_OPTIONS = ['picture', 'ros', 'tiled', 'ldtk'];
const NAME_LABELS = { wallLayer: 'Layer of walls', level: 'Level' };

function reopen(source: FileSource, changes: ReadOptions): void {
  const isCurrentMaze = pendingTiledMap.value === undefined;
  void openSource({ ...source, options: { ...source.options, ...changes } }, isCurrentMaze);
}

function PictureOptions({ source, background }: SourceProps & { background: Background }): JSX.Element {
  return (
    <>
      <label class="field">
        Threshold: {background.threshold}. Red was taken for wall.
        <input
          type="range"
          min={1}
          max={254}
          value={background.threshold}
          onChange={(event) => reopen(source, { threshold: event.currentTarget.valueAsNumber })}
        />
      </label>
      <Checkbox checked={background.isLightOnDark} onChange={(invert) => reopen(source, { invert })}>
        The walls are lighter than the paper
      </Checkbox>
    </>
  );
}

function RosOptions({ source }: SourceProps): JSX.Element {
  const { radius = 0, unknown } = source.options;
  const setUnknownOpen = (isOpen: boolean): void => reopen(source, { unknown: isOpen ? 'open' : 'wall' });
  return (
    <>
      <NumberField
        label="Robot’s radius in metres"
        value={radius}
        max={100}
        step="any"
        onChange={(value) => reopen(source, { radius: value })}
      />
      <Checkbox checked={unknown === 'open'} onChange={setUnknownOpen}>
        Unknown cells are open
      </Checkbox>
    </>
  );
}

function NameOption({ source, option }: SourceProps & { option: keyof typeof NAME_LABELS }): JSX.Element {
  return (
    <label class="field">
      {NAME_LABELS[option]}
      <input
        defaultValue={source.options[option]}
        onChange={(event) => reopen(source, { [option]: event.currentTarget.value || undefined })}
      />
    </label>
  );
}

function PlaceEndButton({ end }: { end: 'start' | 'goal' }): JSX.Element {
  const isActive = tool.value === end;
  const toggle = (): void => {
    tool.value = isActive ? 'draw' : end;
  };
  return <Button label={`Place the ${end}`} pressed={isActive} onClick={toggle} />;
}

/** The options for reading a picture, a ROS map or a level. Changing one reads the file again. */
export function FilePanel(): JSX.Element | null {
  const pending = pendingTiledMap.value;
  const file = pending ? { source: pending, format: 'tiled', background: undefined } : currentFile();
  if (!file?.format || !FORMATS_WITH_OPTIONS.includes(file.format)) return null;
  const { source, format, background } = file;
  return (
    <Section title="File" open>
      {background && <PictureOptions source={source} background={background} />}
      {format === 'ros' && <RosOptions source={source} />}
      {(format === 'tiled' || format === 'ldtk') && <NameOption source={source} option="wallLayer" />}
      {format === 'ldtk' && <NameOption source={source} option="level" />}
      <div class="columns">
        <PlaceEndButton end="start" />
        <PlaceEndButton end="goal" />
      </div>
    </Section>
  );
}
