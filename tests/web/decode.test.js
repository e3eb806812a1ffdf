import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { coderIn, encode } from '../../scripts/build/encode.mjs';
import { root } from '../../scripts/setup/process.mjs';
import { decode } from '../../web/runtime/decode.ts';
import { random } from '../support/random.mjs';

const folder = join(root, 'build/wasm');
const coder = coderIn(folder);
const core = readFileSync(join(folder, 'core.wasm'));
const noise = (length, rand) => Uint8Array.from({ length }, () => rand(0, 256));

function expectToSurvive(bytes) {
  const encoded = encode(bytes, coder);
  expect(Buffer.compare(decode(encoded), bytes)).toBe(0);
  expect(encoded.text).not.toMatch(/[^!-~]|["'`\\<$]/);
  return encoded;
}

afterEach(() => vi.unstubAllGlobals());

test('the core survives, as text of under half its length', () => {
  expect(expectToSurvive(core).text.length).toBeLessThan(core.length / 2);
});

test.each([0, 1, 9, 20_000])('any %i bytes survive, seed 1', (length) => {
  expectToSurvive(noise(length, random(1)));
});

test('a run of one byte survives, as copies that overlap themselves', () => {
  expect(expectToSurvive(new Uint8Array(20_000).fill(7)).text.length).toBeLessThan(12_000);
});

test('a module that is damaged and cut short survives, seed 2', () => {
  const rand = random(2);
  for (let round = 0; round < 20; round++) {
    const bytes = Uint8Array.from(core.subarray(0, Math.floor(rand(3000, 9000))));
    for (let i = 0; i < round; i++) bytes[Math.floor(rand(2500, bytes.length))] = rand(0, 256);
    expectToSurvive(bytes);
  }
});

test('decoding needs no TextEncoder', () => {
  const bytes = noise(100, random(3));
  const encoded = encode(bytes, coder);
  vi.stubGlobal('TextEncoder', undefined);
  expect(decode(encoded)).toEqual(bytes);
});

test('a module too large for the decoder is refused', () => {
  expect(() => encode(new Uint8Array(2 ** 20 + 1), coder)).toThrow('the most is 1048576');
});
