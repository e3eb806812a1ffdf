// Finds which functions of a module can run once a given one is called.
//
// The finished module shows its direct calls, but not where a call through a pointer may go. The bitcode that it was
// compiled from shows that: a function can only call what it, or a vtable that it names, takes the address of. So a
// virtual method goes with the code that constructs its class.
import { readFileSync } from 'node:fs';
import { read } from '../../setup/process.mjs';
import { emscriptenPath } from '../../setup/toolchain.mjs';

/** All that a graph, which maps each node to its successors, leads to from the roots. */
function closure(graph, roots) {
  const reached = new Set(roots);
  for (const node of reached) for (const next of graph.get(node) ?? []) reached.add(next);
  return reached;
}

/** Maps the name of each function and variable in the bitcode to the names that its definition mentions. */
function symbolGraph(stem) {
  const options = ['--target=wasm32-unknown-emscripten', '-S', '-emit-llvm', '-o', '-'];
  const text = read(emscriptenPath('LLVM_ROOT', 'clang'), [...options, `${stem}.wasm.0.5.precodegen.bc`]);
  return new Map(
    text.match(/^@.*|^define [^]*?^}/gm).map((definition) => {
      const [name, ...mentioned] = [...definition.matchAll(/@"?([\w.$]+)/g)].map((match) => match[1]);
      return [name, mentioned];
    }),
  );
}

/** Maps each function's place in the code section to the places of those that it calls directly. */
function callGraph(stem) {
  const options = ['--all-features', '--quiet', '--print-call-graph'];
  const text = read(emscriptenPath('BINARYEN_ROOT', 'bin/wasm-opt'), [...options, `${stem}.wasm`]);
  const graph = new Map();
  for (const [, caller, callee] of text.matchAll(/"(\d+)" -> "(\d+)"/g)) {
    graph.set(Number(caller), [...(graph.get(Number(caller)) ?? []), Number(callee)]);
  }
  return graph;
}

/**
 * Takes the path of the linker's output without its extension. The functions that it returns take indices of functions
 * in the module, which count its imports too, and give places in the code section, which do not.
 */
export function reachIn(stem, importCount) {
  const lines = readFileSync(`${stem}.symbols`, 'utf8').trim().split('\n').slice(importCount);
  const names = lines.map((line) => line.split(':')[1]);
  const [symbols, calls] = [symbolGraph(stem), callGraph(stem)];
  return {
    indexOf: (name) => names.indexOf(name) + importCount,
    calledFrom: (index) => closure(calls, [index - importCount]),
    reachedFrom(indices) {
      const mentioned = closure(
        symbols,
        indices.map((index) => names[index - importCount]),
      );
      return closure(
        calls,
        [...names.keys()].filter((place) => mentioned.has(names[place])),
      );
    },
  };
}
