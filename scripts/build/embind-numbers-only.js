/* global addToLibrary, EMBIND_GEN_MODE, HEAPU8, Module, wasmTable */
// Bindings take and return plain numbers and flags, which WebAssembly converts by itself. So embind's code for types and
// conversions is left out, except in the pass that writes the declarations.
const TYPES = 'void bool integer bigint float emval memory_view std_string std_wstring'.split(' ');

// Without run-time type information, types have no names.
addToLibrary({ $getTypeName: (type) => type, $getTypeName__deps: [] });

if (!EMBIND_GEN_MODE) {
  for (const type of TYPES)
    addToLibrary({ [`_embind_register_${type}`]: () => {}, [`_embind_register_${type}__deps`]: [] });
  addToLibrary({
    _embind_register_function: (name, _count, _types, _signature, _invoker, target) => {
      Module[String.fromCharCode(...HEAPU8.subarray(name, HEAPU8.indexOf(0, name)))] = wasmTable.get(target);
    },
    _embind_register_function__deps: ['$wasmTable'],
  });
}
