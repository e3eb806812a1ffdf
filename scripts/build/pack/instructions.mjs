// Cuts a module into instructions. It may misread: every byte is kept all the same, and only compression suffers.
import { ALPHABETS } from './alphabets.mjs';

const { local, offset, integer, branch, callee, raw } = ALPHABETS;
const CODE_SECTION = 10;
const HEADER_LENGTH = 8;
const RAW_RUN = 16;

/** For ranges of opcodes: how many more bytes belong to the head, the operand's alphabet, and if raw, its length. */
const PLAIN_FORMS = [
  [0x02, 0x04, 1], // block, loop, if
  [0x0c, 0x0e, 0, branch],
  [0x10, 0x10, 0, callee],
  [0x11, 0x11, 2], // call_indirect
  [0x20, 0x22, 0, local],
  [0x23, 0x24, 1], // globals
  [0x28, 0x3e, 1, offset], // loads and stores, with their alignment
  [0x3f, 0x40, 1], // memory.size, memory.grow
  [0x41, 0x42, 0, integer],
  [0x43, 0x43, 0, raw, 4],
  [0x44, 0x44, 0, raw, 8],
];
const PREFIXED_FORMS = {
  0xfc: [
    [10, 10, 2], // memory.copy
    [11, 11, 1], // memory.fill
  ],
  0xfd: [
    [0, 11, 1, offset],
    [12, 13, 0, raw, 16], // constants and shuffles
    [21, 34, 1], // lanes
    [84, 93, 1, offset],
    [128, 255, 1],
  ],
};

/** Each instruction has the bytes of its `head`, and those of its `operand`, which are of one `alphabet`. */
export function instructionsOf(bytes) {
  const instructions = [];
  let at = 0;
  const take = (count) => [...bytes.subarray(at, (at += count))];
  const takeNumber = () => {
    const number = take(1);
    while (number.at(-1) >= 128 && at < bytes.length) number.push(bytes[at++]);
    return number;
  };
  const valueOf = (number) => number.reduceRight((value, byte) => value * 128 + (byte & 127), 0);
  const add = (head, alphabet, operand = []) => {
    if (head.length + operand.length > 0) instructions.push({ head, alphabet, operand });
    return valueOf(operand);
  };
  const addRawUpTo = (end) => {
    while (at < Math.min(end, bytes.length)) add([], raw, take(end - at >= RAW_RUN ? RAW_RUN : 1));
  };

  function addInstruction() {
    const head = take(bytes[at] in PREFIXED_FORMS ? 2 : 1);
    const [opcode, last] = [head[0], head.at(-1)];
    const forms = PREFIXED_FORMS[opcode] ?? PLAIN_FORMS;
    const [, , more = 0, alphabet, length] = forms.find(([from, to]) => last >= from && last <= to) ?? [];
    head.push(...take(more));
    const value = add(head, alphabet, alphabet && (length ? take(length) : takeNumber()));
    const isTable = opcode === 0x0e;
    for (let i = 0; isTable && i <= value && at < bytes.length; i++) add([], branch, takeNumber());
    const isLaneAccess = opcode === 0xfd && last >= 84 && last <= 91;
    if (isLaneAccess) add(take(1));
  }

  /** Its size is the only `callee` without a head, which marks the start. */
  function addFunction() {
    const end = Math.min(add([], callee, takeNumber()) + at, bytes.length);
    const localGroups = add([], branch, takeNumber());
    for (let i = 0; i < localGroups && at < end; i++) {
      add([], offset, takeNumber());
      add(take(1));
    }
    while (at < end) addInstruction();
  }

  addRawUpTo(HEADER_LENGTH);
  while (at < bytes.length) {
    const section = add([], raw, take(1));
    const end = Math.min(add([], integer, takeNumber()) + at, bytes.length);
    if (section === CODE_SECTION) {
      add([], integer, takeNumber());
      while (at < end) addFunction();
    }
    addRawUpTo(end);
  }
  return instructions;
}
