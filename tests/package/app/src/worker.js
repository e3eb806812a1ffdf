import { useCanvas, useEntries } from './jobs.js';

onmessage = async ({ data: canvas }) => {
  try {
    postMessage({ entries: useEntries(), canvas: (await useCanvas(canvas)).answers });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
