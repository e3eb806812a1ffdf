// Finds a module's bindings, by starting it and watching what it registers with embind.

/**
 * `glue` is Emscripten's script, as the source of a Glue function of web/runtime/linker.ts. Maps the name of each embind
 * function and each plain export to the indices of the WebAssembly functions that JavaScript calls for it.
 */
export function findBindings(compiled, glue) {
  const registered = [];
  let exports;
  const instantiate = (_, imports) => {
    const [library] = Object.values(imports);
    const [key, register] = Object.entries(library).find(([, { name }]) => name === '__embind_register_function');
    library[key] = (...args) => {
      const [nameAddress, , , , , target] = args;
      registered.push({ nameAddress, target });
      register(...args);
    };
    const instance = new WebAssembly.Instance(compiled, imports);
    ({ exports } = instance);
    return { then: (finish) => finish({ instance }) };
  };
  const { memory, plain } = new Function(`return ${glue}`)()({}, { instantiate });

  const table = Object.values(exports).find((exported) => exported instanceof WebAssembly.Table);
  const bytes = Buffer.from(memory.buffer);
  const textAt = (address) => bytes.toString('latin1', address, bytes.indexOf(0, address));
  // The name of a WebAssembly function object is its index.
  const indexOf = ({ name }) => Number(name);
  return new Map([
    ...registered.map(({ nameAddress, target }) => [textAt(nameAddress), [indexOf(table.get(target))]]),
    ...Object.entries(plain).map(([name, exported]) => [name, [indexOf(exported)]]),
  ]);
}
