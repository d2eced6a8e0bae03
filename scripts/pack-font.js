// Makes a module of the built-in font, so that the library can load it in Node and in a browser alike.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { deflateRawSync } from 'node:zlib';

const WEIGHTS = { regular: '400Regular', bold: '700Bold' };

const read = (name) => readFileSync(createRequire(import.meta.url).resolve(`@expo-google-fonts/arimo/${name}`));

const constants = Object.entries(WEIGHTS).map(([name, weight]) => {
  const packed = deflateRawSync(read(`${weight}/Arimo_${weight}.ttf`), { level: 9 }).toString('base64');
  return `export const ${name}: string = '${packed}';\n`;
});
const heading = '// Made by scripts/pack-font.js: the files of the font Arimo, deflated and in base 64.';
writeFileSync(
  'src/render/print/arimo.generated.ts',
  `${heading}\n/*!\n${read('LICENSE_FONT')}*/\n${constants.join('')}`,
);
