import Prism from 'prismjs';
import { element } from './dom.js';

const MILLISECONDS_OF_THANKS = 1500;

/** Shows the calls behind the scene. An unchanged block is left alone, so that a selection in it lasts. */
export function showCode(code: string, id = 'code'): void {
  const block = element(id, HTMLElement);
  if (block.textContent !== code) block.innerHTML = Prism.highlight(code, Prism.languages.js, 'js');
}

export function allowCopying(): void {
  for (const button of document.querySelectorAll<HTMLElement>('[data-copies]')) {
    const block = element(button.dataset.copies ?? '', HTMLElement);
    const copy = async (): Promise<void> => {
      try {
        await navigator.clipboard.writeText(block.textContent);
        button.textContent = 'Copied';
      } catch {
        // A page that is served over plain HTTP has no clipboard.
        getSelection()?.selectAllChildren(block);
        button.textContent = 'Selected';
      }
      setTimeout(() => (button.textContent = 'Copy'), MILLISECONDS_OF_THANKS);
    };
    button.addEventListener('click', () => void copy());
  }
}
