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

template <class Vec>
struct BodyHitRecordOf {
  double body;
  /// For a ray or a nearest body, the distance.
  double time;
  Vec point;
  Vec normal;
  double part;
};

struct GaitNumbers {
  double walks;
  double stepHeight;
  double snap;
  /// Negative if the user gave none.
  double maxSlope;
  double dropsThrough;
};

template <class Vec>
struct MoveRequestOf {
  Vec motion;
  Vec up;
  GaitNumbers gait;
};

/// Which of these follow a move's hits in the list.
struct ContactFlags {
  double ground;
  double wall;
  double ceiling;
};

template <class Vec>
struct MoveReplyOf {
  Vec moved;
  ContactFlags contacts;
};

template <class Vec>
struct SeparateReplyOf {
  Vec moved;
  double isStuck;
};

/// What a push did to a body.
struct FateRecord {
  double body;
  double isCarried;
  double isPushed;
  double isCrushed;
};

struct DetectReply {
  Stats stats;
  PairSpan current;
  PairSpan entered;
  PairSpan exited;
};

}  // namespace hitmask::bindings
