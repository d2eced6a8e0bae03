import { type Difficulty, type GeneratorName, generators } from 'mazewright';
import type { JSX } from 'preact';
import { MAX_SEED } from '../../model/settings.js';
import { asSentence } from '../../model/text.js';
import { changeSettings } from '../../state/editor.js';
import {
  changeGeneratorForm,
  chosenGenerator,
  type GeneratorForm,
  generate,
  generatorForm,
  setMask,
} from '../../state/generate.js';
import { playOrPause } from '../../state/playback.js';
import { showsGenerator } from '../../state/runs.js';
import { Button, Checkbox, type Choices, FileField, NumberField, plainChoices, Select } from '../controls.js';

interface FormFieldProps {
  name: 'width' | 'height' | 'seed' | 'density' | 'braid';
  label: string;
  min?: number;
  max: number;
  step?: number;
}

const MAX_SIDE = 100_000;
const RANDOM_SEED_LIMIT = 1_000_000;
const GENERATORS = plainChoices(generators.map(({ name }) => name));
const DIFFICULTIES = plainChoices<Difficulty | 'any'>(['any', 'easy', 'medium', 'hard']);
const ENDS: Choices<GeneratorForm['ends']> = [
  ['corners', 'corners'],
  ['centre', 'rim and centre'],
  ['farthest', 'farthest apart'],
];

function chooseGenerator(algorithm: GeneratorName): void {
  changeGeneratorForm({ algorithm, density: algorithm === 'caves' ? 0.44 : 0.3 });
}

function chooseDifficulty(choice: Difficulty | 'any'): void {
  changeGeneratorForm({ difficulty: choice === 'any' ? undefined : choice });
}

function generateWithNewSeed(): Promise<void> {
  changeGeneratorForm({ seed: Math.floor(Math.random() * RANDOM_SEED_LIMIT) });
  return generate();
}

async function generateAndPlay(): Promise<void> {
  await generate();
  showsGenerator.value = true;
  changeSettings({ mode: 'reveal' });
  await playOrPause();
}

function FormField({ name, ...field }: FormFieldProps): JSX.Element {
  const setValue = (value: number): void => changeGeneratorForm({ [name]: value });
  return <NumberField {...field} value={generatorForm.value[name]} onChange={setValue} />;
}

function GeneratorFields(): JSX.Element {
  const { ends, difficulty = 'any' } = generatorForm.value;
  const { unit, options } = chosenGenerator.value;
  return (
    <div class="columns">
      <FormField name="width" label={`Width in ${unit}`} min={1} max={MAX_SIDE} />
      <FormField name="height" label={`Height in ${unit}`} min={1} max={MAX_SIDE} />
      <FormField name="seed" label="Seed" max={MAX_SEED} />
      {options.includes('density') && <FormField name="density" label="Density of walls" max={1} step={0.01} />}
      {options.includes('braid') && <FormField name="braid" label="Dead ends opened" max={1} step={0.01} />}
      {options.includes('ends') && (
        <Select label="Ends" value={ends} choices={ENDS} onChange={(value) => changeGeneratorForm({ ends: value })} />
      )}
      {options.includes('difficulty') && (
        <Select label="Difficulty" value={difficulty} choices={DIFFICULTIES} onChange={chooseDifficulty} />
      )}
    </div>
  );
}

function MaskField(): JSX.Element {
  if (generatorForm.value.mask) return <Button label="Drop the silhouette" onClick={() => setMask()} />;
  return <FileField label="Silhouette to fill" accept="image/*" onChange={setMask} />;
}

export function GeneratePanel(): JSX.Element {
  const { algorithm, solvable } = generatorForm.value;
  const { options, description } = chosenGenerator.value;
  return (
    <>
      <Select label="Generator" value={algorithm} choices={GENERATORS} onChange={chooseGenerator} />
      <p class="quiet">{asSentence(description)}</p>
      <GeneratorFields />
      {algorithm === 'noise' && (
        <Checkbox checked={solvable} onChange={(value) => changeGeneratorForm({ solvable: value })}>
          Make sure that there is a route
        </Checkbox>
      )}
      {options.includes('mask') && <MaskField />}
      <div class="columns">
        <Button label="Generate" onClick={generate} />
        <Button label="With a new seed" onClick={generateWithNewSeed} />
      </div>
      <Button label="Watch it being made" onClick={generateAndPlay} />
    </>
  );
}
