import { basename, join } from 'node:path';
import { defineConfig } from 'vite';

const PAGES = {
  'index.html': 'Pixels',
  'shapes.html': 'Shapes',
  'fit.html': 'Hitboxes',
  'game.html': 'Game',
  'crowd.html': 'Crowd',
  'swarm.html': 'Bee-swarm',
  'space.html': '3D',
};

/** Puts the same links in each page, where it has a comment for them. */
const navigation = {
  name: 'navigation',
  transformIndexHtml(html, { filename }) {
    const links = Object.entries(PAGES).map(
      ([file, title]) => `<a href="./${file}"${file === basename(filename) ? ' aria-current="page"' : ''}>${title}</a>`,
    );
    return html.replace('<!-- navigation -->', `<nav>${links.join('')}</nav>`);
  },
};

export default defineConfig({
  base: './',
  plugins: [navigation],
  build: {
    outDir: '../build/demo',
    emptyOutDir: true,
    rollupOptions: { input: Object.keys(PAGES).map((file) => join(import.meta.dirname, file)) },
  },
});
