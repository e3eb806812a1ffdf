export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export function element<T extends HTMLElement>(id: string, kind: new () => T): T {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`The page has no ${kind.name} with the id "${id}"`);
}

/** Adds a radio button or a check box to the list, with a title and a note. `value` stands for it in the address. */
export function addChoice(
  list: HTMLElement,
  type: 'radio' | 'checkbox',
  value: string,
  ...title: (Node | string)[]
): { input: HTMLInputElement; note: HTMLElement } {
  const input = Object.assign(
    document.createElement('input'),
    type === 'radio' ? { type, name: list.dataset.name ?? list.id, value } : { type, name: value },
  );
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

export const inputOf = (id: string): HTMLInputElement => element(id, HTMLInputElement);

export const menuOf = (id: string): HTMLSelectElement => element(id, HTMLSelectElement);

/** Replaces the menu's options. `usual` is chosen, and by default the first. */
export function fillMenu(id: string, names: string[], usual = names[0]): HTMLSelectElement {
  menuOf(id).replaceChildren(...names.map((name) => new Option(name, name, name === usual, name === usual)));
  return menuOf(id);
}

/** Adds an option, and chooses it. Returns its name, which gets a number if the menu has it already. */
export function addOption(menu: HTMLSelectElement, wanted: string): string {
  let name = wanted;
  for (let copy = 2; [...menu.options].some(({ value }) => value === name); copy++) name = `${wanted} (${copy})`;
  menu.add(new Option(name, name, false, true));
  return name;
}
