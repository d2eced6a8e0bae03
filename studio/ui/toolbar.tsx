import type { JSX } from 'preact';
import { fitCamera, zoomIn, zoomOut } from '../board/camera.js';
import { cursor, describeCursor } from '../board/keys.js';
import { brushCost, type Tool, tool } from '../board/tools.js';
import { currentGeometry, redo, redoStack, undo, undoStack } from '../state/editor.js';
import { isWalking, linkedCells } from '../state/walk.js';
import { Button, NumberField } from './controls.js';
import type { IconName } from './icons.js';

interface ToolProps {
  name: Tool;
  label: string;
  icon: IconName;
}

function ToolButton({ name, label, icon }: ToolProps): JSX.Element {
  const choose = (): void => {
    tool.value = name;
  };
  return <Button label={label} icon={icon} look="responsive" pressed={tool.value === name} onClick={choose} />;
}

function BrushCostField(): JSX.Element {
  const setCost = (cost: number): void => {
    brushCost.value = cost;
  };
  return <NumberField label="Cost" value={brushCost.value} min={0.01} max={1000} step="any" onChange={setCost} />;
}

function shortHelp(): string {
  if (cursor.value) return 'Enter: wall. S, G: ends.';
  if (tool.value === 'crop' && !isWalking.value) return 'Drag a box round the maze.';
  if (!isWalking.value) return 'Drag to draw walls, or to move S and G.';
  if (linkedCells.value.length > 0) return 'L takes the link.';
  return currentGeometry.value.honeycomb
    ? 'Use the arrow keys and Q, E, Z, C, or swipe.'
    : 'Use the arrow keys, or swipe.';
}

function keyboardHelp(): string {
  if (isWalking.value) return 'Arrow keys move you, and L takes a link.';
  return 'Arrow keys move a cursor; Enter builds or removes a wall; S and G place the ends.';
}

function Help(): JSX.Element {
  return (
    <p class="help">
      <span aria-live="polite">{cursor.value && `${describeCursor(cursor.value)}. `}</span>
      {shortHelp()}
      <span id="board-help" hidden>
        {keyboardHelp()} Plus and minus zoom; Shift with an arrow key pans.
      </span>
    </p>
  );
}

export function Toolbar(): JSX.Element {
  return (
    <div class="toolbar">
      <div class="group" hidden={isWalking.value}>
        <ToolButton name="draw" label="Draw" icon="draw" />
        <ToolButton name="erase" label="Erase" icon="erase" />
        <ToolButton name="cost" label="Terrain" icon="mountains" />
        <ToolButton name="pan" label="Pan" icon="pan" />
      </div>
      <div class="group" hidden={isWalking.value}>
        <Button label="Undo" icon="undo" look="icon" disabled={undoStack.value.length === 0} onClick={undo} />
        <Button label="Redo" icon="redo" look="icon" disabled={redoStack.value.length === 0} onClick={redo} />
      </div>
      {tool.value === 'cost' && !isWalking.value && <BrushCostField />}
      <Help />
      <div class="group">
        <Button label="Zoom out" icon="minus" look="icon" onClick={zoomOut} />
        <Button label="Zoom in" icon="plus" look="icon" onClick={zoomIn} />
        <Button label="Fit the maze" icon="fit" look="icon" onClick={fitCamera} />
      </div>
    </div>
  );
}
