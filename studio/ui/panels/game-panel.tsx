import type { JSX } from 'preact';
import { isShaped } from '../../model/document.js';
import { allowsLargeUnits } from '../../model/options.js';
import { MAX_UNIT_SIZE } from '../../model/settings.js';
import { changeSettings, currentDoc, settings } from '../../state/editor.js';
import { Checkbox, NumberField } from '../controls.js';

export function GamePanel(): JSX.Element {
  const { nearest, smooth, within, unitSize, maxCost } = settings.value;
  const hasSquares = !isShaped(currentDoc.value);
  return (
    <>
      <div class="columns">
        {hasSquares && (
          <NumberField
            label="Stop within"
            value={within}
            max={10_000}
            step="any"
            onChange={(value) => changeSettings({ within: value })}
          />
        )}
        <NumberField
          label="Cost limit (0: none)"
          value={maxCost}
          max={1e9}
          step="any"
          onChange={(value) => changeSettings({ maxCost: value })}
        />
        {allowsLargeUnits(currentDoc.value) && (
          <NumberField
            label="Unit size"
            value={unitSize}
            min={1}
            max={MAX_UNIT_SIZE}
            onChange={(value) => changeSettings({ unitSize: value })}
          />
        )}
      </div>
      <Checkbox
        checked={nearest && hasSquares}
        disabled={!hasSquares}
        onChange={(value) => changeSettings({ nearest: value })}
      >
        Without a route, go as near as possible
      </Checkbox>
      <Checkbox
        checked={smooth && hasSquares}
        disabled={!hasSquares}
        onChange={(value) => changeSettings({ smooth: value })}
      >
        Smooth the route by line of sight
      </Checkbox>
      {!hasSquares && <p class="quiet">Only the cost limit works in this shape. The other options need squares.</p>}
    </>
  );
}
