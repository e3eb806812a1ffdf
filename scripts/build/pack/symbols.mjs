import { ALPHABETS, COPY, FUNCTION, HEAD_COUNT, firstSymbolOf } from './alphabets.mjs';

/** A constant that occurs this often becomes part of a head. */
const COMMON = 3;

function countBy(items, keyOf) {
  const counts = new Map();
  for (const key of items.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

function fuseCommonConstants(instructions) {
  const bytesOf = ({ head, operand }) => [...head, ...operand];
  const isConstant = ({ head, alphabet }) => head.length > 0 && alphabet === ALPHABETS.raw;
  const counts = countBy(instructions.filter(isConstant), (constant) => bytesOf(constant).join());
  return instructions.map((instruction) =>
    isConstant(instruction) && counts.get(bytesOf(instruction).join()) >= COMMON
      ? { head: bytesOf(instruction), operand: [] }
      : instruction,
  );
}

/** Returns the rank that the item had. */
function moveToFront(list, item) {
  const rank = list.indexOf(item);
  list.copyWithin(1, 0, rank)[0] = item;
  return rank;
}

/** A state is the alphabet of the next symbol. Those past `raw` count down a run of raw bytes. */
const stateAfterHead = ({ alphabet = ALPHABETS.head, operand }) =>
  alphabet === ALPHABETS.raw ? alphabet + Math.max(operand.length - 1, 0) : alphabet;

/** The instructions as `symbols`, and for each of the `heads`, its bytes and the state that follows it. */
export function symbolsOf(allInstructions) {
  const instructions = fuseCommonConstants(allInstructions);
  const keyOf = (instruction) => [stateAfterHead(instruction), ...instruction.head].join();
  const commonestFirst = [...countBy(instructions, keyOf)].sort((a, b) => b[1] - a[1]).map(([key]) => key);
  const reserved = [];
  reserved[COPY] = keyOf({ head: [], alphabet: ALPHABETS.length });
  reserved[FUNCTION] = keyOf({ head: [], alphabet: ALPHABETS.callee });
  const keys = [...reserved, ...commonestFirst.filter((key) => !reserved.includes(key))];
  if (keys.length > HEAD_COUNT) throw new RangeError(`the module has over ${HEAD_COUNT} kinds of instruction`);
  const headOf = new Map(keys.map((key, head) => [key, head]));

  const heads = keys.map((key) => {
    const [state, ...bytes] = key.split(',').map(Number);
    return { state, bytes };
  });

  let locals;
  const symbols = instructions.flatMap((instruction) => {
    const {
      alphabet,
      operand: [...operand],
    } = instruction;
    const head = headOf.get(keyOf(instruction));
    if (head === FUNCTION) locals = Array.from({ length: 128 }, (_, local) => local);
    if (alphabet === ALPHABETS.local && operand[0] < locals.length) operand[0] = moveToFront(locals, operand[0]);
    const alphabetAt = (i) => (i === 0 || alphabet === ALPHABETS.raw ? alphabet : ALPHABETS.more);
    return [head, ...operand.map((byte, i) => firstSymbolOf(alphabetAt(i)) + byte)];
  });
  return { symbols, heads };
}
