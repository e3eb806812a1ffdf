import { buildSite } from './site/build.mjs';
import { main } from './setup/process.mjs';

await main(buildSite);
