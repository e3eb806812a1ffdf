import { buildPackage } from './build/package.mjs';
import { main, runPackage } from './setup/process.mjs';

await main(async () => {
  await buildPackage();
  runPackage('vite', ['demo', ...process.argv.slice(2)], { stdio: 'inherit' });
});
