// Packs a module as text. web/runtime/decode.ts unpacks it, and "The package" in docs/architecture.md gives the outline.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cheapestSteps } from './pack/copies.mjs';
import { textOf } from './pack/digits.mjs';
import { instructionsOf } from './pack/instructions.mjs';
import { bitsOfRange, digitsOfRanges } from './pack/rans.mjs';
import { record } from './pack/record.mjs';
import { symbolsOf } from './pack/symbols.mjs';

/** As in cpp/unpack/unpacker.hpp. */
const MOST_BYTES = 2 ** 20;
/** The bits that are worth spending to spare the decoder one choice. More makes start-up quicker and the text longer. */
const BITS_PER_CHOICE = 1;
/** About what a copy costs, besides the plain bits of its distance. */
const COPY_BITS = 13;
const COPY_CHOICES = 4;

/** The two modules of cpp/unpack, from a build folder. */
export function coderIn(folder) {
  const read = (name) => readFileSync(join(folder, `${name}.wasm`));
  return { decoder: read('decoder'), recorder: new WebAssembly.Module(read('recorder')) };
}

const costOf = (ranges) => ranges.reduce((sum, range) => sum + bitsOfRange(range) + BITS_PER_CHOICE, 0);
const costOfCopy = ({ distance }) => COPY_BITS + COPY_CHOICES * BITS_PER_CHOICE + Math.log2(distance);

/** What each symbol costs in a run without copies, which tells where they pay. */
function costsOfSymbols(recorder, source) {
  const singly = source.symbols.map((_, at) => ({ at, length: 1 }));
  const { ranges, paths } = record(recorder, source, singly);
  let taken = 0;
  return source.symbols.map((symbol) => costOf(ranges.subarray(taken, (taken += paths[symbol].length))));
}

export function encode(bytes, { decoder, recorder }) {
  if (bytes.length > MOST_BYTES) throw new RangeError(`cannot pack ${bytes.length} bytes: the most is ${MOST_BYTES}`);
  const source = { ...symbolsOf(instructionsOf(bytes)), length: bytes.length };
  const costs = costsOfSymbols(recorder, source);
  const steps = cheapestSteps(source.symbols, (at) => costs[at], costOfCopy);
  const { header, ranges } = record(recorder, source, steps);
  return { decoder: decoder.toString('latin1'), length: bytes.length, text: header + textOf(digitsOfRanges(ranges)) };
}
