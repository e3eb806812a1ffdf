import { buildPackage } from './build/package.mjs';
import { main } from './setup/process.mjs';

await main(buildPackage);
