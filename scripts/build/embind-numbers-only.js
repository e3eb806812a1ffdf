/* global addToLibrary */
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
  // Without run-time type information, types have no names.
  $getTypeName: (type) => type,
  $getTypeName__deps: [],
});
