import { describe } from '../runtime/check.js';

/** The error for an engine's object that cannot be read. `name` is what the user called it, if anything. */
export function refusal(caller: string, kind: string, name: unknown, problem: string): TypeError {
  const label = typeof name === 'string' && name !== '' && name !== kind ? ` ${describe(name)}` : '';
  return new TypeError(`${caller}: the ${kind}${label} ${problem}`);
}
