import { expect, test } from 'vitest';
import { encode } from '../../scripts/build/encode.mjs';
import { decode } from '../../web/core/decode.ts';
import { random } from '../support/random.mjs';

test.each([0, 1, 20_000])('any %i bytes survive embedding, as text that needs no escapes, seed 1', (length) => {
  const rand = random(1);
  const bytes = Uint8Array.from({ length }, () => rand(0, 256));
  const encoded = encode(bytes);
  expect(decode(encoded)).toEqual(bytes);
  expect(encoded.text + encoded.after).not.toMatch(/[^!-~]|["'`\\<$]/);
});
