// The page's state lives after the # of its address, so that Back, a reload and a shared link all bring it back.
// Only what differs from the default is written. A control with `data-unsaved` merely mirrors some other state.

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** A longer value, such as a pasted book, is kept in the history entry. It survives Back, but is not shared. */
const LONGEST_SHARED = 8000;
/** Safari throws if the address changes over 100 times in 30 seconds. */
const MILLISECONDS_BETWEEN_WRITES = 350;
const LARGEST_NUMBER = 10_000;

const state = new Map([
  ...new URLSearchParams(location.hash.slice(1)),
  ...Object.entries((history.state ?? {}) as Record<string, string>),
]);
const onArrival = new Map(state);
/** Each gives the present value of some state that no control holds, or undefined if that is the default. */
const readers = new Map<string, () => string | undefined>();
let timer: number | undefined;

const allControls = (): Control[] => [
  ...document.querySelectorAll<Control>(':is(input, select, textarea):not([type=file], [data-unsaved])'),
];
const keyOf = ({ id, name }: Control): string => id || name;
const isTicked = (control: Control): control is HTMLInputElement => ['checkbox', 'radio'].includes(control.type);

function changedValue(control: Control): string | undefined {
  if (isTicked(control)) {
    if (control.checked === control.defaultChecked) return undefined;
    return control.checked ? control.value : 'off';
  }
  const usual =
    control instanceof HTMLSelectElement
      ? ([...control.options].find((option) => option.defaultSelected) ?? control.options[0]).value
      : control.defaultValue;
  return control.value === usual ? undefined : control.value;
}

const awaitsOptions = (control: Control): boolean => control instanceof HTMLSelectElement && control.length === 0;

function write(): void {
  clearTimeout(timer);
  timer = undefined;
  const put = (key: string, value: string | undefined): void => {
    if (value === undefined) state.delete(key);
    else state.set(key, value);
  };
  for (const control of allControls()) {
    if (!awaitsOptions(control) && !control.matches('[type=radio]:not(:checked)'))
      put(keyOf(control), changedValue(control));
  }
  for (const [key, read] of readers) put(key, read());
  const isShared = ([, value]: [string, string]): boolean => value.length <= LONGEST_SHARED;
  const hash = String(new URLSearchParams([...state].filter(isShared)));
  const unshared = Object.fromEntries([...state].filter((entry) => !isShared(entry)));
  history.replaceState(unshared, '', hash ? `#${hash}` : location.pathname + location.search);
}

export function updateAddress(): void {
  timer ??= window.setTimeout(write, MILLISECONDS_BETWEEN_WRITES);
}

/** Sets the controls as the address had them on arrival, as a user would. Returns the choices that no menu has. */
export function restoreControls(controls = allControls()): string[] {
  const lacking: string[] = [];
  for (const control of controls) {
    const value = onArrival.get(keyOf(control));
    if (value === undefined || awaitsOptions(control)) continue;
    if (control.type === 'radio' && control.value !== value) continue;
    if (control instanceof HTMLSelectElement && ![...control.options].some((option) => option.value === value)) {
      lacking.push(value);
      continue;
    }
    if (isTicked(control)) control.checked = value !== 'off';
    else control.value = value;
    control.dispatchEvent(new Event('input', { bubbles: true }));
  }
  return lacking;
}

/** Keeps state that no control holds. What `read` gives now is the default. */
export function keepText(key: string, read: () => string, restore: (text: string) => void): void {
  const [usual, given] = [read(), onArrival.get(key)];
  readers.set(key, () => (read() === usual ? undefined : read()));
  if (given !== undefined) restore(given);
}

/** The numbers in a text of the address, or none if it is damaged. */
export function numbersIn(text: string): number[] {
  const numbers = text.split(' ').map(Number);
  return numbers.every((number) => Math.abs(number) <= LARGEST_NUMBER) ? numbers : [];
}

export function keepNumbers<Field extends string>(
  key: string,
  owner: Record<NoInfer<Field>, number>,
  fields: Field[],
): void {
  const read = (): string => fields.map((field) => Number(owner[field].toFixed(4))).join(' ');
  keepText(key, read, (text) => {
    const numbers = numbersIn(text);
    if (numbers.length === fields.length) for (const [i, field] of fields.entries()) owner[field] = numbers[i];
  });
}

export function followWithAddress(): void {
  for (const type of ['input', 'pointerup', 'keydown', 'wheel', 'click'])
    addEventListener(type, updateAddress, { passive: true });
  // A link leaves the page before the timer would fire.
  addEventListener('click', ({ target }) => {
    if (target instanceof HTMLAnchorElement) write();
  });
  addEventListener('hashchange', () => {
    clearTimeout(timer);
    location.reload();
  });
}
