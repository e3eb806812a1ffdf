// Each symbol is a path through its alphabet's Huffman tree of 16 branches, so that common ones take one choice.
import { ALPHABET_COUNT, SYMBOL_COUNT, firstSymbolOf } from './alphabets.mjs';

const BRANCHES = 16;

function setDepths(leaves, depths) {
  const nodes = leaves.map(({ symbol, count }) => ({ symbols: [symbol], count }));
  // Only the deepest node may have spare branches.
  let width = nodes.length <= BRANCHES ? nodes.length : 2 + ((nodes.length - 2) % (BRANCHES - 1));
  while (nodes.length > 0) {
    const rarest = nodes.sort((a, b) => a.count - b.count).splice(0, width);
    const symbols = rarest.flatMap((node) => node.symbols);
    for (const symbol of symbols) depths[symbol]++;
    if (nodes.length > 0) nodes.push({ symbols, count: rarest.reduce((sum, node) => sum + node.count, 0) });
    width = BRANCHES;
  }
}

/** Each level has its symbols first, in order, and then the nodes above the next level. */
function setPaths(leaves, depths, paths) {
  let parents = [[]];
  for (let depth = 1; leaves.some(({ symbol }) => depths[symbol] >= depth); depth++) {
    const level = parents.flatMap((path) => Array.from({ length: BRANCHES }, (_, branch) => [...path, branch]));
    for (const { symbol } of leaves) if (depths[symbol] === depth) paths[symbol] = level.shift();
    parents = level;
  }
}

/** The `paths` of the symbols, and their `depths`, from which the unpacker builds the same trees. Unused ones have 0. */
export function treesFor(symbols) {
  const counts = new Array(SYMBOL_COUNT).fill(0);
  for (const symbol of symbols) counts[symbol]++;
  const depths = counts.map(() => 0);
  const paths = [];
  for (let alphabet = 0; alphabet < ALPHABET_COUNT; alphabet++) {
    const leaves = counts
      .map((count, symbol) => ({ symbol, count }))
      .slice(firstSymbolOf(alphabet), firstSymbolOf(alphabet + 1))
      .filter(({ count }) => count > 0);
    setDepths(leaves, depths);
    setPaths(leaves, depths, paths);
  }
  return { depths, paths };
}
