import { type Fields, isObject } from '../../runtime/check.js';
import { rootOf } from '../xml.js';
import { fromTmx } from './tmx.js';

// Finds, fetches and parses a map's files.

interface NodeModules {
  'node:fs/promises': { readFile: (url: URL) => Promise<Uint8Array> };
  'node:url': { pathToFileURL: (path: string) => URL };
}

interface Host {
  document?: Document;
  location?: Location;
  process?: { getBuiltinModule?: <Name extends keyof NodeModules>(name: Name) => NodeModules[Name] };
}

const host: Host = globalThis;

/** Asked for while running, since a bundler for browsers would fail on an import of it. */
function nodeModule<Name extends keyof NodeModules>(name: Name): NodeModules[Name] {
  const found = host.process?.getBuiltinModule?.(name);
  if (!found) throw new RangeError('a file can be read only in Node 20.16 or later. Serve it over HTTP');
  return found;
}

/** The address of what the user named: a URL, which may be relative to the page, or in Node, a path. */
export function locate(given: string): URL {
  const base = host.document?.baseURI ?? host.location?.href;
  // One letter before a colon is a Windows drive.
  if (base !== undefined || /^[a-z][a-z\d+.-]+:/i.test(given)) return new URL(given, base);
  return nodeModule('node:url').pathToFileURL(given);
}

/** The address of a file that another names. Tiled writes paths, in which # and % mean nothing special. */
export function resolve(path: string, from: URL): URL {
  if (/^(https?|data):/.test(path)) return new URL(path);
  if (/^(data|blob):/.test(from.protocol))
    throw new RangeError(`a ${from.protocol} URL has no folder to look in. Serve the map as a file beside this one`);
  return new URL(path.split(/[/\\]/).map(escapeName).join('/'), from);
}

/** Some servers do not decode the punctuation that encodeURIComponent would escape, such as the @ of @2x. */
const escapeName = (name: string): string => name.replace(/[%#?:]/g, encodeURIComponent);

async function readBytes(url: URL): Promise<Uint8Array | ArrayBuffer> {
  if (url.protocol === 'file:' && host.process) return nodeModule('node:fs/promises').readFile(url);
  const response = await fetch(url);
  if (!response.ok) throw new RangeError(`the server answered ${response.status}`);
  return response.arrayBuffer();
}

function decode(bytes: Uint8Array | ArrayBuffer): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new RangeError('it is not text in UTF-8, as Tiled saves it', { cause });
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new RangeError(`it is neither XML nor valid JSON. ${(cause as Error).message}`, { cause });
  }
}

/** A file in either of Tiled's formats, in the form of its JSON. */
export async function readDocument(url: URL, type: 'map' | 'tileset' | 'template'): Promise<Fields> {
  const text = decode(await readBytes(url)).trim();
  if (text === '') throw new RangeError('it is empty');
  const parsed = text.startsWith('<') ? fromTmx(rootOf(text)) : parseJson(text);
  // Older JSON does not say its type.
  const isOfType = isObject(parsed) && (parsed.type ?? type) === type;
  if (isOfType && { map: 'layers', tileset: 'tilewidth', template: 'object' }[type] in parsed) return parsed;
  throw new RangeError(`it is not a Tiled ${type}`);
}
