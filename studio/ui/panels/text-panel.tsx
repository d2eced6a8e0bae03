import type { JSX } from 'preact';
import { describeMoves } from '../../model/describe-moves.js';
import { inverted } from '../../model/edits.js';
import { asSentence } from '../../model/text.js';
import { changeSettings, currentDoc, currentGeometry, edit, settings } from '../../state/editor.js';
import { Button, type Choices, RadioGroup } from '../controls.js';
import { type MatrixText, useMatrixText } from './use-matrix-text.js';

/** A text field with more than this lags at each key. */
const MAX_CELLS = 20_000;
const WALL_DIGITS: Choices<0 | 1> = [
  [1, '1 is a wall'],
  [0, '1 is a passage'],
];

function MatrixField({ matrix }: { matrix: MatrixText }): JSX.Element {
  const moves = describeMoves(currentDoc.value);
  return (
    <>
      <textarea
        aria-label="The maze as text"
        aria-invalid={matrix.error !== ''}
        rows={11}
        wrap="off"
        spellcheck={false}
        value={matrix.text}
        onInput={(event) => matrix.type(event.currentTarget.value)}
        onBlur={matrix.endGesture}
      />
      {matrix.error && (
        <p class="error" role="alert">
          {asSentence(matrix.error)}
        </p>
      )}
      {matrix.loss && (
        <p class="hint" role="status">
          {matrix.loss}
        </p>
      )}
      {moves && <p class="quiet">The maze keeps its {moves} while you type, but the digits do not hold them.</p>}
    </>
  );
}

function TooLargeNote(): JSX.Element {
  return (
    <p class="quiet">
      This maze has over 20,000 cells, which is too many to edit as text here. Export gives you the matrix.
    </p>
  );
}

function ShapedNote(): JSX.Element {
  return <p class="quiet">Digits cannot hold rooms of this shape. Edit the maze on the board, or export it as JSON.</p>;
}

export function TextPanel(): JSX.Element {
  const { wallDigit, legend } = settings.value;
  const isSmallEnough = currentDoc.value.walls.length <= MAX_CELLS;
  const { hasMatrix } = currentGeometry.value;
  const matrix = useMatrixText(hasMatrix && isSmallEnough);
  function changeLegend(value: string): void {
    changeSettings({ legend: value });
    if (hasMatrix && matrix.error) void matrix.type(matrix.text);
  }
  return (
    <>
      <RadioGroup
        label="Meaning of 1"
        value={wallDigit}
        choices={WALL_DIGITS}
        onChange={(digit) => changeSettings({ wallDigit: digit })}
      />
      {!hasMatrix && <ShapedNote />}
      {hasMatrix && (isSmallEnough ? <MatrixField matrix={matrix} /> : <TooLargeNote />)}
      <Button label="Swap walls and passages" disabled={!hasMatrix} onClick={() => edit(inverted(currentDoc.value))} />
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
