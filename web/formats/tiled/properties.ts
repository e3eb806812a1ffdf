import type { Fields } from '../../runtime/check.js';
import { listIn, objectIn, textIn } from '../fields.js';

/** The custom properties, by name. JSON lists them, except before Tiled 1.2. */
export function propertiesIn(owner: Fields): Fields {
  if (!Array.isArray(owner.properties)) return objectIn(owner, 'properties', {});
  return Object.fromEntries(listIn(owner, 'properties').map((entry) => [textIn(entry, 'name'), entry.value]));
}

/** Only Tiled 1.9 calls it `class`. */
export const classIn = (owner: Fields): string => textIn(owner, 'type', '') || textIn(owner, 'class', '');
