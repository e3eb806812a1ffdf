import { SITE, buildSite } from './site/build.mjs';
import { main, runPackage } from './setup/process.mjs';

await main(async () => {
  await buildSite();
  runPackage('vite', ['preview', '--outDir', SITE, ...process.argv.slice(2)], { stdio: 'inherit' });
});
