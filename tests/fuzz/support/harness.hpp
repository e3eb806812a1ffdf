#pragma once

#include <iostream>
#include <source_location>

#include "base/status.hpp"
#include "fuzz/support/input.hpp"

namespace hitmask::fuzzing {

/// The entry point, which each fuzz target defines.
void fuzz(Input& input);

/// Aborts unless the condition holds, so that the fuzzer saves the input.
void require(bool holds, std::source_location where = std::source_location::current());

template <class... Values>
bool areFinite(const Values&... values) {
  const auto isFinite = [](auto value) {
    if constexpr (std::is_arithmetic_v<decltype(value)>) {
      return std::isfinite(value);
    } else {
      return std::isfinite(glm::dot(value, decltype(value)(1)));
    }
  };
  return (isFinite(values) && ...);
}

template <class Point>
bool isUnit(Point normal) {
  return std::abs(glm::length(normal) - 1) < 1e-6;
}

/// Returns whether the call finished without unwinding. An error is a valid outcome, and later calls must still work.
template <class Call>
bool attempt(const Call& call) {
  try {
    call();
    return true;
  } catch (Status why) {
    // These two errors mean a bug: callers of the bindings validate their arguments, and keep their shapes alive.
    require(why != Status::badArgument && why != Status::disposed);
    return false;
  }
}

std::ostream& operator<<(std::ostream& out, Vec v);
std::ostream& operator<<(std::ostream& out, Vec3 v);

bool isTracing();

/// With TRACE=1, prints what a saved input does, mostly in the terms of the public API.
template <class... Parts>
void trace(const Parts&... parts) {
  if (isTracing()) (std::cerr << ... << parts);
}

}  // namespace hitmask::fuzzing
