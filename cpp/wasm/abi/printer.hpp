#pragma once

#include <cstddef>
#include <cstdio>
#include <initializer_list>
#include <string_view>
#include <utility>

/// Prints C++ constants, enums and struct layouts as TypeScript `const enum`s, whose members the build inlines.
namespace hitmask::abi {

struct Member {
  std::string_view name;
  double value;
};

inline void printMembers(const char* name, std::initializer_list<Member> members) {
  std::printf("export const enum %s {\n", name);
  for (const auto& [member, value] : members) {
    if (!member.empty()) std::printf("  %.*s = %.17g,\n", static_cast<int>(member.size()), member.data(), value);
  }
  std::printf("}\n\n");
}

/// Empty if no enumerator has that value. Clang's signature ends in "[value = ns::Enum::name]" or "[value =
/// (ns::Enum)9]".
template <auto value>
std::string_view enumeratorName() {
  std::string_view signature = __PRETTY_FUNCTION__;
  signature.remove_suffix(1);
  return signature.find("= (") != std::string_view::npos ? "" : signature.substr(signature.rfind(':') + 1);
}

/// Prints every enumerator whose value is within 64 of 0.
template <class Enum>
void printEnum(const char* name) {
  constexpr int limit = 64, first = std::is_signed_v<std::underlying_type_t<Enum>> ? -limit : 0;
  [&]<int... i>(std::integer_sequence<int, i...>) {
    printMembers(name, {Member{enumeratorName<static_cast<Enum>(first + i)>(), first + i}...});
  }(std::make_integer_sequence<int, limit + 1 - first>());
}

/// A field's index in a typed array of Unit that starts at its struct.
template <class Unit, class Field>
double indexAt(std::size_t offset) {
  static_assert(alignof(Field) == sizeof(Unit), "JavaScript would read this field as another type");
  const std::size_t index = offset / sizeof(Unit);
  return static_cast<double>(index);
}

}  // namespace hitmask::abi

/// Prints the fields that are listed by FLOAT64S and INT32, and as SIZE, the struct's size in float64s.
#define PRINT_STRUCT(name, Type, ...)                                                               \
  {                                                                                                 \
    using Struct = Type;                                                                            \
    abi::printMembers(name, {__VA_ARGS__, {"SIZE", abi::indexAt<double, Struct>(sizeof(Struct))}}); \
  }

/// A field made of float64s, as an index into a Float64Array.
#define FLOAT64S(field) {#field, abi::indexAt<double, decltype(Struct::field)>(offsetof(Struct, field))}
/// An integer field, as an index into a Uint32Array.
#define INT32(field) {#field, abi::indexAt<int, decltype(Struct::field)>(offsetof(Struct, field))}
#define CONSTANT(name) {#name, static_cast<double>(name)}
