import { build } from 'vite';

/** The minified code that a bundler makes of a program. */
export async function bundle(entry) {
  const { output } = await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, modulePreload: false, minify: true, rolldownOptions: { input: entry } },
  });
  return output[0].code;
}
