#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "base/status.hpp"
#include "base/vector.hpp"

/// How results, and lists of any length, travel to and from either module. web/runtime/runtime.ts is the other end.
namespace hitmask::bindings {

inline std::array<double, 12> results;

constexpr int code(Status status) {
  return static_cast<int>(status);
}

inline double address(const void* pointer) {
  return static_cast<double>(reinterpret_cast<std::uintptr_t>(pointer));
}

/// Puts a few numbers where JavaScript will read them.
int reply(std::initializer_list<double> numbers);
/// The same for a list of any length, which JavaScript releases. Returns the length.
int replyList(Vector<double> numbers);

/// What JavaScript wrote to the list.
std::span<double> listed();
Vector<double> takeList();

}  // namespace hitmask::bindings
