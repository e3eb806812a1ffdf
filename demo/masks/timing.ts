import { addChoice } from '../common/dom.js';
import { type Method, METHODS, type Pair } from './methods.js';

const SAMPLE_MILLISECONDS = 4;

/** Runs in doubling batches, since the clock is far coarser than one test. */
function millisecondsPerTest(method: Method, pairs: Pair[]): number {
  const start = performance.now();
  let rounds = 0;
  for (let batch = 1; performance.now() - start < SAMPLE_MILLISECONDS; batch *= 2) {
    for (let i = 0; i < batch; i++) for (const pair of pairs) method.collides(pair);
    rounds += batch;
  }
  return (performance.now() - start) / (Math.max(rounds, 1) * pairs.length);
}

/** Lists the methods as a switch, and keeps timing each in turn on the current pairs. */
export function showMethods(list: HTMLElement, currentPairs: () => Pair[], choose: (method: Method) => void): void {
  const notes = METHODS.map((method, index) => {
    const { input, note } = addChoice(list, 'radio', method.name, method.name);
    input.defaultChecked = index === 0;
    input.addEventListener('input', () => {
      choose(method);
    });
    note.textContent = 'measuring…';
    return note;
  });

  const times: number[] = [];
  let turn = 0;
  setInterval(() => {
    const index = turn++ % METHODS.length;
    const pairs = currentPairs();
    if (pairs.length === 0) {
      times.length = 0;
      for (const note of notes) note.textContent = 'no boxes meet';
      return;
    }
    times[index] = millisecondsPerTest(METHODS[index], pairs);
    // Every time is rewritten, so that each ratio matches the times shown beside it.
    times.forEach((time, i) => {
      const ratio = i > 0 && times[0] > 0 ? `, ${Math.round(time / times[0])} times as long` : '';
      notes[i].textContent = `${Number((1000 * time).toPrecision(2))} µs${ratio}`;
    });
  }, 120);
}
