export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export function element<T extends HTMLElement>(id: string, kind: new () => T): T {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`The page has no ${kind.name} with the id "${id}"`);
}

/** Adds a radio button or a check box to the list, with a title and a note under it. */
export function addChoice(
  list: HTMLElement,
  type: 'radio' | 'checkbox',
  ...title: (Node | string)[]
): { input: HTMLInputElement; note: HTMLElement } {
  const input = Object.assign(document.createElement('input'), { type, name: list.id });
  const [label, note] = [document.createElement('label'), document.createElement('small')];
  label.append(input, ...title, note);
  list.append(label);
  return { input, note };
}

export function offscreenContext(
  width: number,
  height: number,
  settings?: CanvasRenderingContext2DSettings,
): OffscreenCanvasRenderingContext2D {
  const ctx = new OffscreenCanvas(width, height).getContext('2d', settings);
  if (!ctx) throw new Error('The browser gave no 2D canvas');
  return ctx;
}

/** A canvas off the page that is quick to read back. */
export function readableContext(width: number, height: number): OffscreenCanvasRenderingContext2D {
  return offscreenContext(width, height, { willReadFrequently: true });
}

/** Sets the text of each element, by its id. An unchanged one is left alone, so a screen reader does not repeat it. */
export function showTexts(texts: Record<string, string>): void {
  for (const [id, text] of Object.entries(texts)) {
    const target = element(id, HTMLElement);
    if (target.textContent !== text) target.textContent = text;
  }
}
