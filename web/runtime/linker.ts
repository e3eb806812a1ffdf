import { compile } from './compile.js';
import type { Piece } from './pieces.js';

type Functions = Record<string, unknown>;

/** Emscripten's script. It instantiates `module.wasm`, and adds the embind functions to `module`. */
type Glue = (module: Functions, webAssembly: object) => { memory: WebAssembly.Memory; plain: Functions };

interface Instance {
  bound: Functions;
  memory: WebAssembly.Memory;
}

/** What the module throws, through its own frames, to end a call early. It is no Error, which would collect a stack. */
export class Unwinding {
  constructor(readonly status: number) {}
}

/** Emscripten's script ends in `WebAssembly.instantiate(...).then(...)`. With this in its place, that is synchronous. */
const SYNCHRONOUS = {
  instantiate: (compiled: WebAssembly.Module, imports: WebAssembly.Imports): object => ({
    then(finish: (output: { instance: WebAssembly.Instance }) => void): void {
      finish({ instance: new WebAssembly.Instance(compiled, imports) });
    },
  }),
};

/**
 * Gathers the pieces of WebAssembly that an app's bindings need, and starts them as one module. One generated file
 * declares all of a module's bindings, so every piece is included before the first call.
 */
export class Linker {
  private readonly pieces = new Set<Piece>();
  private readonly takers: ((plain: Functions) => void)[] = [];
  private instance: Instance | undefined;

  constructor(
    /** Gives the bytes of a module that has at least those pieces. */
    private readonly assemble: (pieces: Iterable<Piece>) => Uint8Array<ArrayBuffer>,
    private readonly glue: Glue,
  ) {}

  /** Declares a binding that needs those pieces, and returns it. */
  include<Binding>(pieces: Piece[], binding: Binding): Binding {
    for (const piece of pieces) this.pieces.add(piece);
    return binding;
  }

  /** Declares a plain export, which does not exist until the module starts. Then take() is given all plain exports. */
  includePlain(pieces: Piece[], take: (plain: Functions) => void): void {
    this.takers.push(this.include(pieces, take));
  }

  /** Links and instantiates the module, unless that is done. */
  start(): Instance {
    return (this.instance ??= this.instantiate());
  }

  private instantiate(): Instance {
    const bound = {
      wasm: compile(this.assemble(this.pieces)),
      unwinding: (status: number) => new Unwinding(status),
    };
    const { memory, plain } = this.glue(bound, SYNCHRONOUS);
    for (const take of this.takers) take(plain);
    return { bound, memory };
  }
}
