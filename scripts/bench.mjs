import { buildPackage } from './build/package.mjs';
import { installEmojiFont } from './setup/browser.mjs';
import { SetupError, main } from './setup/process.mjs';

await main(async () => {
  await buildPackage();
  installEmojiFont();
  const { runBenchmarks } = await import('../tests/bench/run.mjs');
  const missed = await runBenchmarks(process.argv.slice(2), Number(process.env.SEED ?? 1));
  if (missed > 0) throw new SetupError(`${missed} of the figures fell short of what they must reach`);
});
