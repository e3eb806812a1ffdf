import { format } from './build/lint.mjs';
import { installPackages } from './setup/packages.mjs';
import { main } from './setup/process.mjs';

await main(() => {
  installPackages();
  format({ check: false });
});
