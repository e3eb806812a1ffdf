#pragma once

#include <iostream>
#include <source_location>

#include "base/status.hpp"
#include "fuzz/support/input.hpp"

namespace hitmask::fuzzing {

/// Each target defines it.
void fuzz(Input& input);

/// Ends the run, so that the fuzzer saves its input.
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

/// Returns whether it ran to its end. A error is an answer too, and what comes after it must still work.
template <class Call>
bool attempt(const Call& call) {
  try {
    call();
    return true;
  } catch (Status why) {
    // The bindings' callers check their arguments, and hold what they pass.
    require(why != Status::badArgument && why != Status::disposed);
    return false;
  }
}

std::ostream& operator<<(std::ostream& out, Vec v);
std::ostream& operator<<(std::ostream& out, Vec3 v);

bool isTracing();

/// With TRACE=1, tells what a saved input does, mostly in the words of the public API.
template <class... Parts>
void trace(const Parts&... parts) {
  if (isTracing()) (std::cerr << ... << parts);
}

}  // namespace hitmask::fuzzing
