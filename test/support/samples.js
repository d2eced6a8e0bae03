import { gzipSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';

export const ROS =
  'image: room.pgm\nresolution: 0.5\norigin: [10, -2, 0.]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n';
/** Five by three: a wall in the middle of the bottom row, and an unknown cell above it. */
export const ROOM = Buffer.concat([
  Buffer.from('P5\n5 3\n255\n'),
  Buffer.from([254, 254, 254, 254, 254, 254, 254, 205, 254, 254, 254, 254, 0, 254, 254]),
]);

export const packedTiles = (gids, pack = gzipSync) =>
  pack(Buffer.from(Uint32Array.from(gids).buffer)).toString('base64');
export const tmx = (body, attributes = 'orientation="orthogonal"') =>
  `<?xml version="1.0"?>\n<map ${attributes} width="3" height="2" tilewidth="8" tileheight="8">${body}</map>`;
export const layer = (name, data) => `<layer name="${name}" width="3" height="2">${data}</layer>`;

export function workbook(rows, extra = '') {
  const cells = rows.map(
    (row, y) =>
      `<row r="${y + 1}">${row.map((value, x) => `<c r="${'ABCD'[x]}${y + 1}"><v>${value}</v></c>`).join('')}</row>`,
  );
  const relations = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${relations}"><sheets><sheet name="Maze" sheetId="1" r:id="a"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="a" Type="${relations}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${cells.join('')}${extra}</sheetData></worksheet>`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)])));
}
