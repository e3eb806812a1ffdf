// An app that uses every entry, in the page and in a worker. The tests copy it out and build it in each way.
import { report } from './report.js';

function askWorker() {
  const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
  const canvas = document.createElement('canvas').transferControlToOffscreen();
  worker.postMessage(canvas, [canvas]);
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => reject(new Error(`in the worker: ${event.message}`));
  });
}

// Imported late, so that a failure to load is reported too.
report(async () => ({ page: await (await import('./page.js')).answer(), worker: await askWorker() }));
