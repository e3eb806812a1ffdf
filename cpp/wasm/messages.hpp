#pragma once

#include <cstdint>

#include "shared/stats.hpp"

/// The structs and enums that the 2D and the 3D module both share with TypeScript. wasm/abi exports their layouts.
namespace hitmask::bindings {

/// A shape without a handle, such as a fitted one.
template <class Shape>
struct ShapeRecordOf {
  double kind;
  /// The arguments of the public function that makes this kind.
  decltype(Shape::numbers) numbers;
};

/// A node of a hierarchy. The root's depth is 0.
template <class Shape>
struct NodeRecordOf {
  double depth;
  ShapeRecordOf<Shape> shape;
};

enum class RefineResult : std::uint8_t { miss, hit, maybe };

/// Pairs of 32-bit body indices in the module's memory.
struct PairSpan {
  double address;
  double count;
};

struct DetectReply {
  Stats stats;
  PairSpan current;
  PairSpan entered;
  PairSpan exited;
};

}  // namespace hitmask::bindings
