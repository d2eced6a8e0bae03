import type { JSX } from 'preact';
import { isShaped } from '../../model/document.js';
import { changeSettings, currentDoc, settings } from '../../state/editor.js';
import { Checkbox } from '../controls.js';

export function WalkMode(): JSX.Element {
  return (
    <>
      <p class="quiet">
        Find your own way from S to G with the arrow keys, the buttons or a swipe. Then see how it compares with the
        shortest.
      </p>
      <Checkbox checked={settings.value.fog} onChange={(fog) => changeSettings({ fog })}>
        See only the neighbouring {isShaped(currentDoc.value) ? 'rooms' : 'cells'}
      </Checkbox>
    </>
  );
}
