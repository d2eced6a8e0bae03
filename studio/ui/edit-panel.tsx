import type { JSX } from 'preact';
import { cleared, type End, resized, withEnd } from '../model/edits.js';
import { cellOfPlace, contains, converterOf, placeAt, sizeInPlaces } from '../model/plan.js';
import { complain } from '../state/notices.js';
import { edit, plan } from '../state/work.js';
import { Button, NumberField } from './controls.js';

function EndFields({ end, name }: { end: End; name: string }): JSX.Element {
  const converter = converterOf(plan.value);
  if (converter) {
    const point = converter.toPoint(end === 'start' ? plan.value.start : plan.value.goals[end]);
    const moveTo = (axis: 'x' | 'y') => (value: number) => {
      const cell = converter.toCell({ ...point, [axis]: value });
      if (contains(plan.value, cell)) edit(withEnd(plan.value, end, cell));
      else complain(`cannot move the ${name.toLowerCase()}`)(new Error('that point is outside the maze'));
    };
    const step = plan.value.frame.kind === 'metres' ? 'any' : 1;
    const field = (axis: 'x' | 'y'): JSX.Element => (
      <NumberField
        label={`${name} ${axis}`}
        value={point[axis]}
        min={-1e7}
        max={1e7}
        step={step}
        onChange={moveTo(axis)}
      />
    );
    return (
      <>
        {field('x')}
        {field('y')}
      </>
    );
  }
  const { width, height } = sizeInPlaces(plan.value);
  const place = placeAt(plan.value, end === 'start' ? plan.value.start : plan.value.goals[end]);
  const move = (axis: 'x' | 'y') => (value: number) =>
    edit(withEnd(plan.value, end, cellOfPlace(plan.value, { ...place, [axis]: value })));
  return (
    <>
      <NumberField label={`${name} row`} value={place.y} max={height - 1} onChange={move('y')} />
      <NumberField label={`${name} column`} value={place.x} max={width - 1} onChange={move('x')} />
    </>
  );
}

export function EditPanel(): JSX.Element {
  const { width, height } = sizeInPlaces(plan.value);
  function resize(columns: number, rows: number): void {
    try {
      edit(resized(plan.value, columns, rows));
    } catch (error) {
      complain('cannot resize')(error);
    }
  }
  return (
    <>
      <div class="columns">
        <EndFields end="start" name="Start" />
        <EndFields end={0} name="Goal" />
        <NumberField label="Rows" value={height} min={1} max={100_000} onChange={(rows) => resize(width, rows)} />
        <NumberField
          label="Columns"
          value={width}
          min={1}
          max={100_000}
          onChange={(columns) => resize(columns, height)}
        />
      </div>
      <Button label="Clear all walls" onClick={() => edit(cleared(plan.value))} />
    </>
  );
}
