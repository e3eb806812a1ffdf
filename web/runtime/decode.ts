/** A module as scripts/build/encode.mjs packs it. */
export interface Encoded {
  /** The small module that unpacks the text, with a character for each byte. */
  decoder: string;
  length: number;
  text: string;
}

/** The exports of cpp/unpack/decoder.cpp. */
interface Decoder {
  memory: WebAssembly.Memory;
  textAddress(): number;
  start(): number;
  /** Returns whether there is more to do. */
  advance(length: number): number;
}

function copyCodes(text: string, to: Uint8Array): void {
  for (let i = 0; i < text.length; i++) to[i] = text.charCodeAt(i);
}

export function decode({ decoder: code, length, text }: Encoded): Uint8Array<ArrayBuffer> {
  const binary = new Uint8Array(code.length);
  copyCodes(code, binary);
  const decoder = new WebAssembly.Instance(new WebAssembly.Module(binary)).exports as unknown as Decoder;
  const { buffer } = decoder.memory;
  const input = new Uint8Array(buffer, decoder.textAddress(), text.length);
  // Worklets and some test environments have no TextEncoder, which is quicker.
  if (typeof TextEncoder === 'undefined') copyCodes(text, input);
  else new TextEncoder().encodeInto(text, input);
  const address = decoder.start();
  while (decoder.advance(length));
  return new Uint8Array(buffer, address, length);
}
