import { buildPackage } from './build/package.mjs';
import { installEmojiFont } from './setup/browser.mjs';
import { main } from './setup/process.mjs';

await main(async () => {
  await buildPackage();
  installEmojiFont();
  const { runBenchmarks } = await import('../tests/bench/run.mjs');
  await runBenchmarks(process.argv.slice(2), Number(process.env.SEED ?? 1));
});
