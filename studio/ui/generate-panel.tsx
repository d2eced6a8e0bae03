import { signal } from '@preact/signals';
import { type GeneratorName, generators } from 'mazewright';
import type { JSX } from 'preact';
import { sentence } from '../model/words.js';
import { generate } from '../state/files.js';
import { Button, Check, NumberField, Select } from './controls.js';

const form = signal({
  algorithm: 'backtracker' as GeneratorName,
  width: 16,
  height: 11,
  seed: 1,
  density: 0.3,
  solvable: true,
});

function set(changes: Partial<typeof form.value>): void {
  form.value = { ...form.value, ...changes };
}

export function GeneratePanel(): JSX.Element {
  const { algorithm, width, height, seed, density, solvable } = form.value;
  const { unit, options, description } = generators.find(({ name }) => name === algorithm) ?? generators[0];
  const isNoise = options.includes('density');
  const make = (): Promise<void> => {
    const { density, solvable, ...always } = form.value;
    return generate(isNoise ? { ...always, density, solvable } : always);
  };
  const shuffle = (): Promise<void> => {
    set({ seed: Math.floor(Math.random() * 1_000_000) });
    return make();
  };
  return (
    <>
      <Select
        label="Generator"
        value={algorithm}
        choices={generators.map(({ name }) => [name, name])}
        onChange={(name) => set({ algorithm: name })}
      />
      <p class="quiet">{sentence(description)}</p>
      <div class="columns">
        <NumberField
          label={`Width in ${unit}`}
          value={width}
          min={1}
          max={100_000}
          onChange={(value) => set({ width: value })}
        />
        <NumberField
          label={`Height in ${unit}`}
          value={height}
          min={1}
          max={100_000}
          onChange={(value) => set({ height: value })}
        />
        <NumberField label="Seed" value={seed} max={2 ** 32 - 1} onChange={(value) => set({ seed: value })} />
        {isNoise && (
          <NumberField
            label="Density of walls"
            value={density}
            max={1}
            step={0.01}
            onChange={(value) => set({ density: value })}
          />
        )}
      </div>
      {isNoise && (
        <Check checked={solvable} onChange={(value) => set({ solvable: value })}>
          Make sure that there is a route
        </Check>
      )}
      <div class="columns">
        <Button label="Generate" onClick={make} />
        <Button label="With a new seed" onClick={shuffle} />
      </div>
    </>
  );
}
