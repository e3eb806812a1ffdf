import { expect, test } from 'vitest';
import { stalePackages } from '../../scripts/setup/packages.mjs';

test('once installed, no package is installed again, even one under an alias', () => {
  expect(stalePackages()).toEqual([]);
});
