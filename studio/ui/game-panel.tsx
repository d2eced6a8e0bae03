import type { JSX } from 'preact';
import { hasRooms } from '../model/plan.js';
import { LARGEST_UNIT } from '../model/settings.js';
import { change, plan, settings } from '../state/work.js';
import { Check, NumberField } from './controls.js';

export function GamePanel(): JSX.Element {
  const { nearest, smooth, within, unitSize, maxCost } = settings.value;
  return (
    <>
      <div class="columns">
        <NumberField
          label="Stop within"
          value={within}
          max={10_000}
          step="any"
          onChange={(value) => change({ within: value })}
        />
        <NumberField
          label="Cost limit (0: none)"
          value={maxCost}
          max={1e9}
          step="any"
          onChange={(value) => change({ maxCost: value })}
        />
        {!hasRooms(plan.value) && (
          <NumberField
            label="Unit size"
            value={unitSize}
            min={1}
            max={LARGEST_UNIT}
            onChange={(value) => change({ unitSize: value })}
          />
        )}
      </div>
      <Check checked={nearest} onChange={(value) => change({ nearest: value })}>
        Without a route, go as near as possible
      </Check>
      <Check checked={smooth} onChange={(value) => change({ smooth: value })}>
        Smooth the route by line of sight
      </Check>
    </>
  );
}
