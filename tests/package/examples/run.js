import { build } from 'esbuild';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { root } from '../../../scripts/setup/process.mjs';
import { launchChromium, serve } from '../../support/chromium.mjs';
import { watchErrors } from '../../support/demo.js';
import { readClaims } from './claims.js';
import { defineVariables, makeFiles } from './props.js';

/** Runs in the page. Keeps each value as it is at that moment, to nine digits. */
function defineObserver() {
  const plain = (_, value) =>
    ArrayBuffer.isView(value) ? Array.from(value) : typeof value === 'number' ? Number(value.toFixed(9)) : value;
  globalThis.observed = [];
  globalThis.observe = (value) => globalThis.observed.push(JSON.parse(JSON.stringify(value, plain)));
}

/** From the root, 'hitmask' is the built package, by its own `exports`. */
async function bundle(contents) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: root },
    bundle: true,
    format: 'esm',
    write: false,
  });
  return outputFiles[0].text;
}

/**
 * Returns a function that runs an example as the module main.js in a new page, checks its claims, and returns that page.
 * The page is blank, unless its HTML is given too.
 */
export function useExamples() {
  let browser, server, files;
  beforeAll(async () => {
    browser = await launchChromium();
    files = await makeFiles(await browser.newPage());
    files['/favicon.ico'] = { body: '' };
    server = await serve((path) => files[path]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  return async (code, html = '<!doctype html><body>') => {
    const { script, values, logs } = readClaims(code);
    files['/'] = { body: html, type: 'text/html' };
    files['/main.js'] = { body: await bundle(script), type: 'text/javascript; charset=utf-8' };
    const page = await browser.newPage();
    const [errors, logged] = [watchErrors(page), []];
    page.on('console', (message) => message.type() === 'log' && logged.push(message.text()));
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    await page.goto(server.url);
    await page.evaluate(defineVariables);
    await page.evaluate(defineObserver);
    // As text, since Vitest would rewrite the import in a function.
    expect(await page.evaluate("import('/main.js').then(() => observed)")).toEqual(values);
    if (logs.length > 0) await expect.poll(() => logged, { timeout: 20_000 }).toEqual(logs);
    return page;
  };
}
