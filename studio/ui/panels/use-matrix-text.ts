import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { describeCutPassages } from '../../model/describe-moves.js';
import type { MazeDocument } from '../../model/document.js';
import { sayError } from '../../model/wording.js';
import { currentDoc, currentSnapshot, edit, type Gesture, settings } from '../../state/editor.js';
import { textRunner } from '../../state/workers.js';

export interface MatrixText {
  readonly text: string;
  /** Why the text cannot be read; empty if it can. */
  readonly error: string;
  /** What the maze has lost by being typed; empty if nothing. */
  readonly loss: string;
  /** Takes what the user typed, and makes it the maze if it can be read. */
  type(text: string): Promise<void>;
  /** Makes further typing a new step for undo. */
  endGesture(): void;
}

/** Keeps a text and the current maze in step, in both directions. */
export function useMatrixText(isEnabled: boolean): MatrixText {
  const doc = currentDoc.value;
  const { wallDigit } = settings.value;
  const [text, setText] = useState('');
  const [error, setError] = useState('');
  /** What the typed text was last read as. While that is the maze, the text stays as it was typed. */
  const lastRead = useRef<{ doc: MazeDocument; wallDigit: number } | undefined>(undefined);
  /** The maze when typing began: its ends and rooms survive a row that is half typed. */
  const docBeforeTyping = useRef(doc);
  const gesture = useRef<Gesture>({});

  async function showMaze(): Promise<void> {
    lastRead.current = undefined;
    try {
      const matrix = await textRunner.run('writeMatrix', currentSnapshot.value);
      if (matrix === undefined) return;
      setText(matrix);
      setError('');
    } catch (failure) {
      setError(sayError(failure));
    }
  }

  async function type(typed: string): Promise<void> {
    if (lastRead.current?.doc !== currentDoc.value) docBeforeTyping.current = currentDoc.value;
    setText(typed);
    try {
      const job = { text: typed, doc: docBeforeTyping.current, settings: settings.value };
      const next = await textRunner.run('readMatrix', job);
      if (!next) return;
      lastRead.current = { doc: next, wallDigit };
      edit(next, gesture.current);
      setError('');
    } catch (failure) {
      setError(sayError(failure));
    }
  }

  function endGesture(): void {
    gesture.current = {};
  }

  // This runs before the page is painted, so that its job comes before that of anything typed afterwards.
  useLayoutEffect(() => {
    const isAsTyped = lastRead.current?.doc === doc && lastRead.current.wallDigit === wallDigit;
    if (isEnabled && !isAsTyped) void showMaze();
  }, [doc, wallDigit, isEnabled]);

  const loss = lastRead.current?.doc === doc ? describeCutPassages(docBeforeTyping.current, doc) : '';
  return { text, error, loss, type, endGesture };
}
