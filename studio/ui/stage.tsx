import type { JSX } from 'preact';
import { Board, viewport } from '../board/board.js';
import { camera, moveCamera } from '../board/camera.js';
import { cursor, describeCursor, ZOOM_FACTOR } from '../board/keys.js';
import { brushCost, type Tool, tool } from '../board/tools.js';
import { verdictOf } from '../model/narrate.js';
import { hasRooms, sizeInPlaces } from '../model/plan.js';
import { isOver, titleOf } from '../model/run.js';
import { runs, step } from '../state/runs.js';
import { future, past, plan, redo, settings, undo } from '../state/work.js';
import { Button, NumberField } from './controls.js';
import type { IconName } from './icons.js';
import { Banner, Busy } from './messages.js';
import { Swatch } from './swatch.js';

const TOOLS: readonly [Tool & IconName, string][] = [
  ['draw', 'Draw'],
  ['erase', 'Erase'],
  ['terrain', 'Terrain'],
  ['pan', 'Pan'],
];

function Toolbar(): JSX.Element {
  const zoom = (factor: number) => () => moveCamera(plan.value, viewport.value, { x: 0, y: 0 }, factor);
  const choose = (name: Tool) => () => {
    tool.value = name;
  };
  const fit = (): void => {
    camera.value = undefined;
  };
  const isWalking = settings.value.mode === 'walk';
  return (
    <div class="toolbar">
      <div class="group" hidden={isWalking}>
        {TOOLS.map(([name, label]) => (
          <Button
            key={name}
            label={label}
            icon={name}
            look="roomy"
            pressed={tool.value === name}
            onClick={choose(name)}
          />
        ))}
      </div>
      <div class="group" hidden={isWalking}>
        <Button label="Undo" icon="undo" look="icon" disabled={past.value.length === 0} onClick={undo} />
        <Button label="Redo" icon="redo" look="icon" disabled={future.value.length === 0} onClick={redo} />
      </div>
      {tool.value === 'terrain' && !isWalking && (
        <NumberField
          label="Cost"
          value={brushCost.value}
          min={0.01}
          max={1000}
          step="any"
          onChange={(cost) => {
            brushCost.value = cost;
          }}
        />
      )}
      <Help />
      <div class="group">
        <Button label="Zoom out" icon="minus" look="icon" onClick={zoom(1 / ZOOM_FACTOR)} />
        <Button label="Zoom in" icon="plus" look="icon" onClick={zoom(ZOOM_FACTOR)} />
        <Button label="Fit the maze" icon="fit" look="icon" onClick={fit} />
      </div>
    </div>
  );
}

function Help(): JSX.Element {
  const forKeys = 'Arrow keys move a cursor; Enter builds or removes a wall; S and G place the ends.';
  const isWalking = settings.value.mode === 'walk';
  return (
    <p class="help">
      <span aria-live="polite">{cursor.value && `${describeCursor(cursor.value)}. `}</span>
      {cursor.value
        ? 'Enter: wall. S, G: ends.'
        : isWalking
          ? 'Use the arrow keys, or swipe.'
          : 'Drag to draw walls, or to move S and G.'}
      <span id="board-help" hidden>
        {isWalking ? 'Arrow keys move you.' : forKeys} Plus and minus zoom; Shift with an arrow key pans.
      </span>
    </p>
  );
}

function Caption({ lane }: { lane: number }): JSX.Element {
  const run = runs.value[lane];
  const name = run?.algorithm ?? settings.value.rivals[lane];
  return (
    <figcaption>
      <Swatch algorithm={name} />
      <b>{titleOf(name)}</b>
      <span class="verdict">{run?.answer && isOver(run, step.value) ? verdictOf(run.answer) : 'searching…'}</span>
    </figcaption>
  );
}

export function Stage(): JSX.Element {
  const { mode, layout, rivals } = settings.value;
  const { width, height } = sizeInPlaces(plan.value);
  const label = `Maze of ${width} by ${height} ${hasRooms(plan.value) ? 'rooms' : 'cells'}`;
  const lanes = mode === 'compare' && layout === 'side-by-side' ? rivals : undefined;
  return (
    <>
      <Toolbar />
      <div class="stage" data-boards={lanes?.length ?? 1}>
        {lanes?.map((name, lane) => (
          <figure key={name}>
            <Caption lane={lane} />
            <Board lane={lane} label={`${label}, solved by ${titleOf(name)}`} />
          </figure>
        )) ?? <Board label={label} />}
        <div class="messages">
          <Banner />
          <Busy />
        </div>
      </div>
    </>
  );
}
