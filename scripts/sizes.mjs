// Prints the table of download sizes in docs/performance.md.
import { join } from 'node:path';
import { buildPackage } from './build/package.mjs';
import { main, root } from './setup/process.mjs';

const printRow = (...cells) => console.log(`| ${cells.join(' | ')} |`);

await main(async () => {
  await buildPackage();
  const { APPS, BUNDLERS, weigh } = await import('../tests/support/apps.mjs');
  const columns = ['An app that imports', 'From', ...Object.keys(BUNDLERS), 'Budget'];
  printRow(...columns);
  printRow(...columns.map(() => '---'));
  for (const app of APPS) {
    const sizes = [];
    for (const bundler of Object.keys(BUNDLERS)) {
      sizes.push((await weigh(app, bundler, join(root, 'build/sizes'))).kilobytes.toFixed(1));
    }
    printRow(`\`${app.names}\``, `\`${app.entry}\``, ...sizes, app.budget);
  }
});
