import { element } from './dom.js';
import { slowJob } from './progress.js';

/** Lets that button save the text that `write` gives. */
export function offerFile(buttonId: string, name: string, type: string, write: () => string): void {
  const save = slowJob('Saving…', () => {
    const href = URL.createObjectURL(new Blob([write()], { type }));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => {
      URL.revokeObjectURL(href);
    }, 60_000);
  });
  element(buttonId, HTMLButtonElement).addEventListener('click', save);
}
