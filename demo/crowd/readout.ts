import type { WorldStats } from 'hitmask';
import { showTexts } from '../common/dom.js';
import { whole } from '../common/numbers.js';
import type { Frame } from './messages.js';

/** The browser's clock is coarse, so the figures are means over this long. */
const WINDOW_MILLISECONDS = 400;

let recent: WorldStats[] = [];
let shownAt = 0;

const mean = (term: keyof WorldStats): number => recent.reduce((sum, stats) => sum + stats[term], 0) / recent.length;
const costOfEach = (milliseconds: number, tests: number): string =>
  tests > 0 ? `${Number(((1e6 * milliseconds) / tests).toPrecision(2)).toLocaleString('en')} ns` : '–';

/**
 * `isFirst` says that the settings have changed, so the earlier frames no longer count. Returns whether it has shown
 * the means of a whole window.
 */
export function showFigures({ stats, pairs }: Frame, isFirst: boolean): boolean {
  if (isFirst) recent = [];
  recent.push(stats);
  if (!isFirst && performance.now() - shownAt < WINDOW_MILLISECONDS) return false;
  const [broad, narrow] = [mean('broadMilliseconds'), mean('narrowMilliseconds')];
  showTexts({
    verdict: `T = ${(broad + narrow).toFixed(2)} ms a frame`,
    'bound-tests': whole(mean('boundTests')),
    'bound-cost': costOfEach(broad, mean('boundTests')),
    'exact-tests': whole(mean('exactTests')),
    'exact-cost': costOfEach(narrow, mean('exactTests')),
    'false-hits': whole(mean('falseHits')),
    'cached-pairs': whole(mean('cachedPairs')),
    pairs: whole(pairs),
  });
  [recent, shownAt] = [[], performance.now()];
  return !isFirst;
}
