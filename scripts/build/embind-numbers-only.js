/* global addToLibrary, Module */
// Bindings take and return plain numbers, so embind's code for other types is left out.
addToLibrary({
  _embind_register_bigint: () => {},
  _embind_register_bigint__deps: [],
  _embind_register_emval: () => {},
  _embind_register_emval__deps: [],
  _embind_register_memory_view: () => {},
  _embind_register_memory_view__deps: [],
  _embind_register_std_string: () => {},
  _embind_register_std_string__deps: [],
  _embind_register_std_wstring: () => {},
  _embind_register_std_wstring__deps: [],
  // Only fields of structs and classes are read through pointers.
  $integerReadValueFromPointer: () => {},
  $integerReadValueFromPointer__deps: [],
  $floatReadValueFromPointer: () => {},
  $floatReadValueFromPointer__deps: [],
  // No binding is overloaded, and none needs a stand-in while it waits for a type to be registered.
  $exposePublicSymbol: () => {},
  $exposePublicSymbol__deps: [],
  $replacePublicSymbol: (name, binding) => {
    Module[name] = binding;
  },
  $replacePublicSymbol__deps: [],
  $throwUnboundTypeError: () => {},
  $throwUnboundTypeError__deps: [],
  // Without run-time type information, types have no names.
  $getTypeName: (type) => type,
  $getTypeName__deps: [],
});
