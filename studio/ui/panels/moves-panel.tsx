import type { GridOptions, HexLayout, Wrap } from 'mazewright';
import type { JSX } from 'preact';
import { isShaped } from '../../model/document.js';
import { withLayout } from '../../model/edits.js';
import { countOneWayCells } from '../../model/moves.js';
import { formatCount } from '../../model/text.js';
import { HEX_LABELS, sayError, WRAP_LABELS } from '../../model/wording.js';
import { currentDoc, currentGeometry, edit } from '../../state/editor.js';
import { showError } from '../../state/notices.js';
import { Button, type Choices, Select } from '../controls.js';

const CELL_SHAPES = [['', 'squares'], ...Object.entries(HEX_LABELS)] as Choices<HexLayout | ''>;
const WRAPPINGS = [['', 'none'], ...Object.entries(WRAP_LABELS)] as Choices<Wrap | ''>;

function changeLayout(changes: GridOptions): void {
  try {
    edit(withLayout(currentDoc.value, changes));
  } catch (error) {
    showError('cannot change the moves', sayError(error));
  }
}

function LayoutFields(): JSX.Element {
  const { hex = '', wrap = '' } = currentDoc.value;
  const setHex = (value: HexLayout | ''): void => changeLayout({ hex: value || undefined });
  const setWrap = (value: Wrap | ''): void => changeLayout({ wrap: value || undefined });
  return (
    <>
      <Select label="Cells" value={hex} choices={CELL_SHAPES} onChange={setHex} />
      <Select label="Wrapping" value={wrap} choices={WRAPPINGS} onChange={setWrap} />
    </>
  );
}

export function MovesPanel(): JSX.Element {
  const doc = currentDoc.value;
  if (isShaped(doc)) {
    return (
      <p class="quiet">
        In this shape every move passes a door, so there is nothing to set. Draw and Erase close and open doors.
      </p>
    );
  }
  const { unit, fitsAnyMatrix } = currentGeometry.value;
  const links = formatCount(doc.links.length, 'links');
  const oneWayCells = formatCount(countOneWayCells(doc), `one-way ${unit}`);
  return (
    <>
      {fitsAnyMatrix && <LayoutFields />}
      <p class="quiet">
        A link is a dashed arc, and a one-way cell has arrows at its exits. To add them, put t=portal or &gt;=east in
        the Legend field under Text, and type those symbols.
      </p>
      {doc.links.length > 0 && <Button label={`Remove ${links}`} onClick={() => edit({ ...doc, links: [] })} />}
      {doc.closedSides && (
        <Button label={`Make ${oneWayCells} ordinary`} onClick={() => edit({ ...doc, closedSides: undefined })} />
      )}
    </>
  );
}
