import { basename } from 'node:path';
import { PAGES } from './pages.js';

const FOOTER =
  '<footer>Exact collision for canvas games and web visualizations: <code>npm install hitmask</code></footer>';
const PROGRESS = '<p id="progress" class="progress" role="status">Loading…</p>';

/** @param {string} current */
function navigation(current) {
  const links = Object.entries(PAGES).map(
    ([file, { title }]) => `<a href="./${file}"${file === current ? ' aria-current="page"' : ''}>${title}</a>`,
  );
  return `<nav class="reference" aria-label="Documentation">
      <a href="./manual/index.html">Manual</a><a href="./api/index.html">API</a>
    </nav>
    <nav class="demos" aria-label="Demos">${links.join('')}</nav>`;
}

/** @type {(id: string, chapter: string, folder: string) => string} */
const codeBlock = (id, chapter, folder) => `<section class="code">
    <div class="bar">
      <h2>The code</h2>
      <a href="./manual/${chapter}.html">In the manual</a>
      <a href="./source/${folder}.html">Full source</a>
      <button type="button" data-copies="${id}">Copy</button>
    </div>
    <pre tabindex="0"><code id="${id}"></code></pre>
  </section>`;

/**
 * Adds what all pages share. A page asks for a code block by `<!-- code: its id, its page of the manual -->`.
 * @type {import('vite').Plugin}
 */
export const frame = {
  name: 'frame',
  transformIndexHtml(html, { filename }) {
    const file = basename(filename);
    return (
      html
        .replace('<!-- navigation -->', navigation(file))
        .replace(/<!-- code: (\S+), (\S+) -->/g, (_, id, chapter) => codeBlock(id, chapter, PAGES[file].folder))
        .replace('<div class="scene">', `$&${PROGRESS}`)
        .replace('</main>', `$&${FOOTER}`)
        // After Back, a browser would refill the controls without telling the page. The address does that instead.
        .replace(/<(input|select|textarea)\b/g, '$& autocomplete="off"')
    );
  },
};
