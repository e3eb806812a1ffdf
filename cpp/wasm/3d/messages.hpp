#pragma once

#include <array>
#include <cstdint>

#include "3d/shape/shape.hpp"
#include "shared/ray.hpp"
#include "wasm/messages.hpp"

/// The structs and enums that the 3D module shares with TypeScript. wasm/abi exports their layouts. Every field is
/// made of float64s, flags and enumerators too.
namespace hitmask::dim3::bindings {

using namespace hitmask::bindings;

// Operands: the placed shapes that a query reads.

struct PoseNumbers {
  Vec position;
  Quaternion quaternion;
  Vec scale;
};

/// The top three rows of a 4 x 4 matrix, column by column.
struct MatrixNumbers {
  Linear linear;
  Vec translation;
};

/// One `{ shape, ... }` wrapper.
struct Layer {
  double isMatrix;
  union {
    PoseNumbers pose;
    MatrixNumbers matrix;
  };
};

/// Kinds of operand that stand for a shape that something else holds. They follow the values of Kind.
enum class ProxyKind : std::uint8_t {
  hierarchy = static_cast<int>(Kind::compound) + 1,
  /// The handle is the world's, and the first number is the body's index.
  body,
};

struct Operand {
  /// A Kind or a ProxyKind.
  double kind;
  double handle;
  /// How many layers are in use.
  double depth;
  decltype(Shape::numbers) numbers;
  /// The outermost first.
  std::array<Layer, maxNesting> layers;
};

// Shapes and queries.

enum class Solidity : std::uint8_t { surface, solid, solidIfClosed };
enum class ContactMethod : std::uint8_t { automatic, epa, sat };

using RayRequest = RayOf<Vec>;

struct MotionNumbers {
  Vec shift;
  /// The axis times the angle.
  Vec rotation;
};

struct SweepRequest {
  MotionNumbers mover;
  MotionNumbers target;
};

// Bounding shapes.

enum class Fit : std::uint8_t { box, fastBox, calipers, pca, welzl, centroid, capsule, hull, dop };

using ShapeRecord = ShapeRecordOf<Shape>;
using NodeRecord = NodeRecordOf<Shape>;

// Worlds.

enum class BroadPhase : std::uint8_t { tree, none };

struct BodyRequest {
  /// Read only for a new body. Afterwards JavaScript writes these two straight into the Body.
  Vec position;
  Quaternion quaternion;
  Vec scale;
  double category;
  double collidesWith;
  double isStatic;
  double isTrigger;
  double isEnabled;
};

struct PushRequest {
  Vec shift;
  Vec rotation;
  Vec up;
};

}  // namespace hitmask::dim3::bindings
