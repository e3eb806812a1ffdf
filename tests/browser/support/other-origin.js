import { existsSync, readFileSync } from 'node:fs';
import { serve } from '../../support/chromium.mjs';

const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="12" height="6"><rect width="4" height="6"/></svg>';

const CORS = { 'access-control-allow-origin': '*' };

/** Vite's own server would compile a .tsx tileset as TypeScript. */
function fixture(url) {
  const file = new URL(`../../fixtures${url}`, import.meta.url);
  return existsSync(file) && { body: readFileSync(file), headers: CORS };
}

/** Serves from a second origin: the maps under /tiled/, and one image, as /open.svg with CORS and /closed.svg without. */
export default async function setup(project) {
  const images = { '/open.svg': CORS, '/closed.svg': {} };
  const server = await serve((url) => {
    if (url.startsWith('/tiled/')) return fixture(url);
    const headers = images[url.split('?')[0]];
    return headers && { body: SVG, type: 'image/svg+xml', headers };
  });
  project.provide('otherOrigin', server.url);
  return () => server.close();
}
