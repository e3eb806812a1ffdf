import { once } from 'node:events';
import { createServer } from 'node:http';
import { chromium } from 'playwright';
import { BROWSER_ARGUMENTS, browserPath } from '../../scripts/setup/browser.mjs';

export async function launchChromium(extraArguments = []) {
  return chromium.launch({ executablePath: await browserPath(), args: [...BROWSER_ARGUMENTS, ...extraArguments] });
}

/** Returns what use(page) does. The page has a process of its own. */
export async function inPage(browser, url, use) {
  const page = await browser.newPage();
  try {
    await page.goto(url);
    return await use(page);
  } finally {
    await page.close();
  }
}

/** Serves respond(path) => { body, type, headers? } on this machine only. Nothing is a 404. */
export async function serve(respond) {
  const server = createServer((request, response) => {
    const found = respond(request.url);
    response.writeHead(found ? 200 : 404, { 'content-type': found?.type ?? 'text/plain', ...found?.headers });
    response.end(found?.body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** Serves a page that runs one script. */
export function serveScript(script, headers) {
  return serve((path) =>
    path === '/main.js'
      ? { body: script, type: 'text/javascript; charset=utf-8' }
      : { body: '<script src="/main.js"></script>', type: 'text/html', headers },
  );
}
