import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  worker: { format: 'es' },
  build: { outDir: '../dist/studio', assetsDir: '.', emptyOutDir: true, modulePreload: { polyfill: false } },
});
