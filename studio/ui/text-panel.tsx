import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { inverted } from '../model/edits.js';
import type { Plan } from '../model/plan.js';
import { sentence } from '../model/words.js';
import { change, edit, plan, settings } from '../state/work.js';
import { Lane } from '../worker/lane.js';
import { Button, Segments } from './controls.js';

/** A text field with more than this lags at each key. */
const MOST_CELLS = 20_000;
const DIGIT_WORDS = [
  [1, '1 is a wall'],
  [0, '1 is a passage'],
] as const;

const typing = new Lane();

export function TextPanel(): JSX.Element {
  const maze = plan.value;
  const { wallDigit, legend } = settings.value;
  const [text, setText] = useState('');
  const [problem, setProblem] = useState('');
  /** What the typed text was last read as. While that is the maze, the text stays as it was typed. */
  const typed = useRef<{ plan: Plan; wallDigit: number } | undefined>(undefined);
  const gesture = useRef({});
  const fits = maze.walls.length <= MOST_CELLS;

  useEffect(() => {
    if (!fits || (typed.current?.plan === maze && typed.current.wallDigit === wallDigit)) return;
    typed.current = undefined;
    typing.run('matrixOf', { plan: maze, settings: settings.value }).then(
      (matrix) => {
        if (matrix === undefined) return;
        setText(matrix);
        setProblem('');
      },
      (error) => setProblem(error.message),
    );
  }, [maze, wallDigit, fits]);

  /** The maze when typing began: its ends and rooms survive a row that is half typed. */
  const basis = useRef(maze);
  async function read(input: string): Promise<void> {
    if (typed.current?.plan !== plan.value) basis.current = plan.value;
    setText(input);
    try {
      const next = await typing.run('retype', { text: input, plan: basis.current, settings: settings.value });
      if (!next) return;
      typed.current = { plan: next, wallDigit };
      edit(next, gesture.current);
      setProblem('');
    } catch (error) {
      setProblem((error as Error).message);
    }
  }
  const endGesture = (): void => {
    gesture.current = {};
  };
  function changeLegend(value: string): void {
    change({ legend: value });
    if (problem) void read(text);
  }

  return (
    <>
      <Segments<0 | 1>
        label="Meaning of 1"
        value={wallDigit}
        choices={DIGIT_WORDS}
        onChange={(digit) => change({ wallDigit: digit })}
      />
      {fits ? (
        <textarea
          aria-label="The maze as text"
          aria-invalid={problem !== ''}
          rows={11}
          wrap="off"
          spellcheck={false}
          value={text}
          onInput={(event) => read(event.currentTarget.value)}
          onBlur={endGesture}
        />
      ) : (
        <p class="quiet">
          This maze has over 20,000 cells, which is too many to edit as text here. Export gives you the matrix.
        </p>
      )}
      {problem && fits && (
        <p class="error" role="alert">
          {sentence(problem)}
        </p>
      )}
      <Button label="Swap walls and passages" onClick={() => edit(inverted(plan.value))} />
      <label class="field">
        Legend, for other symbols
        <input
          value={legend}
          placeholder="2=start, 3=goal, ~=wall, r=0.25"
          onInput={(event) => changeLegend(event.currentTarget.value)}
        />
      </label>
    </>
  );
}
