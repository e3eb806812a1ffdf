import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import Prism from 'prismjs';
import loadLanguages from 'prismjs/components/index.js';
import { PAGES } from './pages.js';

const DEMO = join(import.meta.dirname, '..');
const FOLDERS = ['common', ...Object.values(PAGES).map(({ folder }) => folder)];

loadLanguages(['typescript']);

/** @param {string} path */
const read = (path) => readFileSync(join(DEMO, path), 'utf8');

/** @param {string} path */
function listing(path) {
  const language = extname(path).slice(1);
  const code = Prism.highlight(read(path), Prism.languages[language], language);
  return `<h2 id="${path}">demo/${path}</h2><pre tabindex="0"><code>${code}</code></pre>`;
}

/** @param {string} folder */
function sourcePage(folder) {
  const page = Object.keys(PAGES).find((file) => PAGES[file].folder === folder);
  const names = readdirSync(join(DEMO, folder)).sort((a, b) => Number(b === 'main.ts') - Number(a === 'main.ts'));
  const paths = [...names.map((name) => `${folder}/${name}`), page ?? 'style.css'];
  const title = page ? `the source of ${PAGES[page].title}` : 'the source that the demos share';
  return `<!doctype html>
<html lang="en">
  <meta charset="utf-8" />
  <meta name="viewport" content="width=device-width, initial-scale=1" />
  <title>hitmask: ${title}</title>
  <link rel="icon" href="data:," />
  <style>${read('style.css')}${read('common/code.css')}</style>
  <header>
    <h1>hitmask <span>${title}</span></h1>
    <nav><a href="../${page ?? 'index.html'}">Back to the demo</a><a href="./common.html">Shared source</a></nav>
  </header>
  <nav aria-label="Files">${paths.map((path) => `<a href="#${path}">${path}</a>`).join('')}</nav>
  <main class="listings">${paths.map(listing).join('')}</main>
</html>`;
}

/**
 * Publishes each folder of the demo for reading, as source/FOLDER.html.
 * @type {import('vite').Plugin}
 */
export const sources = {
  name: 'sources',
  configureServer(server) {
    server.middlewares.use((request, response, next) => {
      const folder = FOLDERS.find((name) => request.url?.endsWith(`/source/${name}.html`));
      if (folder) response.setHeader('content-type', 'text/html').end(sourcePage(folder));
      else next();
    });
  },
  generateBundle() {
    for (const folder of FOLDERS)
      this.emitFile({ type: 'asset', fileName: `source/${folder}.html`, source: sourcePage(folder) });
  },
};
