// npm run fuzz searches with each fuzzer for ten minutes, or FUZZ_SECONDS. npm run fuzz -- NAME... runs only those.
import { FUZZ_TARGETS, fuzz } from './build/fuzz.mjs';
import { main } from './setup/process.mjs';

const names = process.argv.slice(2);
await main(() =>
  fuzz({ targets: names.length > 0 ? names : FUZZ_TARGETS, seconds: Number(process.env.FUZZ_SECONDS) || 600 }),
);
