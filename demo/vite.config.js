import { basename, join } from 'node:path';
import { defineConfig } from 'vite';

const PAGES = {
  'index.html': 'Pixels',
  'shapes.html': 'Shapes',
  'fit.html': 'Hitboxes',
  'game.html': 'Game',
  'platformer.html': 'Platformer',
  'pixi.html': 'Pixi',
  'crowd.html': 'Crowd',
  'swarm.html': 'Bee-swarm',
  'labels.html': 'Labels',
  'cloud.html': 'Word cloud',
  'space.html': '3D',
};

const FOOTER =
  '<footer>Exact collision for canvas games and web visualizations: <code>npm install hitmask</code></footer>';

/** Gives each page the same links, where it has a comment for them, and the same footer. */
const frame = {
  name: 'frame',
  transformIndexHtml(html, { filename }) {
    const links = Object.entries(PAGES).map(
      ([file, title]) => `<a href="./${file}"${file === basename(filename) ? ' aria-current="page"' : ''}>${title}</a>`,
    );
    return html.replace('<!-- navigation -->', `<nav>${links.join('')}</nav>`).replace('</main>', `</main>${FOOTER}`);
  },
};

export default defineConfig({
  base: './',
  plugins: [frame],
  build: {
    outDir: '../build/demo',
    emptyOutDir: true,
    rollupOptions: { input: Object.keys(PAGES).map((file) => join(import.meta.dirname, file)) },
  },
});
