import { type Difficulty, generators } from 'mazewright';
import type { JSX } from 'preact';
import { sentence } from '../model/words.js';
import { filing, generate, withoutSvg } from '../state/files.js';
import { complain } from '../state/notices.js';
import { playOrPause } from '../state/playback.js';
import { fillIn, form, generator, recipe } from '../state/recipe.js';
import { showsCarving } from '../state/runs.js';
import { change } from '../state/work.js';
import { Button, Check, FileField, NumberField, Select } from './controls.js';

const ENDS = [
  ['corners', 'corners'],
  ['centre', 'rim and centre'],
  ['farthest', 'farthest apart'],
] as const;
const BANDS = (['any', 'easy', 'medium', 'hard'] as const).map((band) => [band, band] as const);

async function takeMask(file?: File): Promise<void> {
  const reading = file && withoutSvg(file).then((picture) => filing.run('pixelsOf', picture, 'Opening'));
  fillIn({ mask: await reading?.catch(complain('cannot read the silhouette')) });
}

async function watchMaking(): Promise<void> {
  await generate(recipe.value);
  showsCarving.value = true;
  change({ mode: 'reveal' });
  await playOrPause();
}

export function GeneratePanel(): JSX.Element {
  const { algorithm, width, height, seed, density, solvable, braid, ends, difficulty, mask } = form.value;
  const { unit, options, description } = generator.value;
  const shuffle = (): Promise<void> => {
    fillIn({ seed: Math.floor(Math.random() * 1_000_000) });
    return generate(recipe.value);
  };
  return (
    <>
      <Select
        label="Generator"
        value={algorithm}
        choices={generators.map(({ name }) => [name, name])}
        onChange={(name) => fillIn({ algorithm: name, density: name === 'caves' ? 0.44 : 0.3 })}
      />
      <p class="quiet">{sentence(description)}</p>
      <div class="columns">
        <NumberField
          label={`Width in ${unit}`}
          value={width}
          min={1}
          max={100_000}
          onChange={(value) => fillIn({ width: value })}
        />
        <NumberField
          label={`Height in ${unit}`}
          value={height}
          min={1}
          max={100_000}
          onChange={(value) => fillIn({ height: value })}
        />
        <NumberField label="Seed" value={seed} max={2 ** 32 - 1} onChange={(value) => fillIn({ seed: value })} />
        {options.includes('density') && (
          <NumberField
            label="Density of walls"
            value={density}
            max={1}
            step={0.01}
            onChange={(value) => fillIn({ density: value })}
          />
        )}
        {options.includes('braid') && (
          <NumberField
            label="Dead ends opened"
            value={braid}
            max={1}
            step={0.01}
            onChange={(value) => fillIn({ braid: value })}
          />
        )}
        {options.includes('ends') && (
          <Select label="Ends" value={ends} choices={ENDS} onChange={(value) => fillIn({ ends: value })} />
        )}
        {options.includes('difficulty') && (
          <Select<Difficulty | 'any'>
            label="Difficulty"
            value={difficulty ?? 'any'}
            choices={BANDS}
            onChange={(band) => fillIn({ difficulty: band === 'any' ? undefined : band })}
          />
        )}
      </div>
      {algorithm === 'noise' && (
        <Check checked={solvable} onChange={(value) => fillIn({ solvable: value })}>
          Make sure that there is a route
        </Check>
      )}
      {options.includes('mask') &&
        (mask ? (
          <Button label="Drop the silhouette" onClick={() => takeMask()} />
        ) : (
          <FileField label="Silhouette to fill" accept="image/*" onChange={takeMask} />
        ))}
      <div class="columns">
        <Button label="Generate" onClick={() => generate(recipe.value)} />
        <Button label="With a new seed" onClick={shuffle} />
      </div>
      <Button label="Watch it being made" onClick={watchMaking} />
    </>
  );
}
