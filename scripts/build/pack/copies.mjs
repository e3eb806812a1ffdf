// Finds where copying earlier symbols is cheaper than coding them.
import { ALPHABETS, COPY, HEAD_COUNT, firstSymbolOf } from './alphabets.mjs';

const SHORTEST = 4;
const LONGEST = 255;
const MOST_CANDIDATES = 200;

/** The bits of a distance below its top one. They are not worth predicting. */
export const plainBitsOf = ({ distance }) => distance?.toString(2).slice(1) ?? '';

export const symbolsOfCopy = (copy) => [
  COPY,
  firstSymbolOf(ALPHABETS.length) + copy.length,
  firstSymbolOf(ALPHABETS.distance) + plainBitsOf(copy).length,
];

/** For each head, the copies that could start there: ever further and longer. */
function possibleCopies(symbols) {
  const earlier = new Map();
  return symbols.map((symbol, at) => {
    if (symbol >= HEAD_COUNT) return [];
    const key = symbols.slice(at, at + SHORTEST).join();
    if (!earlier.has(key)) earlier.set(key, []);
    const copies = [];
    for (const from of earlier.get(key).slice(-MOST_CANDIDATES).reverse()) {
      let length = 0;
      while (length < LONGEST && symbols[from + length] === symbols[at + length]) length++;
      if (length > (copies.at(-1)?.length ?? 0)) copies.push({ length, distance: at - from });
    }
    earlier.get(key).push(at);
    return copies;
  });
}

/** The cheapest steps through the symbols. A step is a `length` with a `distance` to copy from, or else one symbol. */
export function cheapestSteps(symbols, costOfSymbolAt, costOfCopy) {
  const possible = possibleCopies(symbols);
  const costToEnd = new Float64Array(possible.length + 1);
  const best = new Array(possible.length);
  for (let at = possible.length - 1; at >= 0; at--) {
    best[at] = { at, length: 1 };
    costToEnd[at] = costOfSymbolAt(at) + costToEnd[at + 1];
    let length = SHORTEST;
    for (const { length: longest, distance } of possible[at]) {
      for (; length <= longest; length++) {
        const cost = costOfCopy({ length, distance }) + costToEnd[at + length];
        if (cost < costToEnd[at]) [costToEnd[at], best[at]] = [cost, { at, length, distance }];
      }
    }
  }
  const steps = [];
  for (let at = 0; at < possible.length; at += best[at].length) steps.push(best[at]);
  return steps;
}
