import { join } from 'node:path';
import { defineConfig } from 'vite';
import { frame } from './plugins/frame.js';
import { PAGES } from './plugins/pages.js';
import { sources } from './plugins/sources.js';

export default defineConfig({
  base: './',
  plugins: [frame, sources],
  build: {
    outDir: '../build/demo',
    emptyOutDir: true,
    rollupOptions: { input: Object.keys(PAGES).map((file) => join(import.meta.dirname, file)) },
  },
});
