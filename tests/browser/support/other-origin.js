import { serve } from '../../support/chromium.mjs';

const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="12" height="6"><rect width="4" height="6"/></svg>';

/** Serves one image from a second origin: /open.svg with CORS, and /closed.svg without. */
export default async function setup(project) {
  const images = { '/open.svg': { 'access-control-allow-origin': '*' }, '/closed.svg': {} };
  const server = await serve((url) => {
    const headers = images[url.split('?')[0]];
    return headers && { body: SVG, type: 'image/svg+xml', headers };
  });
  project.provide('otherOrigin', server.url);
  return () => server.close();
}
