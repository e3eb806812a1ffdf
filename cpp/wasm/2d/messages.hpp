#pragma once

#include <array>
#include <cstdint>

#include "2d/mask/mask.hpp"
#include "2d/shape/shape.hpp"
#include "shared/ray.hpp"
#include "wasm/messages.hpp"

/// The structs and enums that the 2D module shares with TypeScript. wasm/abi exports their layouts. Every field is
/// made of float64s, flags and enumerators too.
namespace hitmask::bindings {

// Operands: the placed shapes that a query reads.

struct PoseNumbers {
  double x, y, rotation, scaleX, scaleY, pivotX, pivotY;
};

struct MatrixNumbers {
  double a, b, c, d, e, f;
};

/// One `{ shape, ... }` wrapper.
struct Layer {
  double isMatrix;
  union {
    PoseNumbers pose;
    MatrixNumbers matrix;
  };
};

struct Operand {
  double kind;
  double handle;
  /// How many layers are in use.
  double depth;
  decltype(Shape::numbers) numbers;
  /// The outermost first.
  std::array<Layer, maxNesting> layers;
};

// Masks.

/// Small enough to stay in the processor's first cache between JavaScript's write and the module's read.
inline constexpr int transferPixels = 1 << 13;

struct MaskSizeReply {
  double width;
  double height;
  double pixelSize;
};

inline MaskSizeReply sizeOf(const Mask& mask) {
  return {static_cast<double>(mask.width()), static_cast<double>(mask.height()), mask.pixelSize()};
}

/// The source and destination rects of `drawImage`.
struct DrawImageRequest {
  Vec sourceCorner;
  Vec sourceSize;
  Vec corner;
  Vec size;
};

struct IslandRecord {
  double handle;
  Vec corner;
};

/// Where the pixels that two sprites share lie in the world, and how many they are.
struct CompositeReply {
  MatrixNumbers transform;
  double count;
  MaskSizeReply size;
};

// Queries.

struct RectReply {
  Vec corner;
  Vec size;
};

struct NearestReply {
  double distance;
  Vec pointA;
  Vec pointB;
};

using RayRequest = RayOf<Vec>;

// Bounding shapes.

enum class Fit : std::uint8_t {
  rect,
  calipers,
  pca,
  welzl,
  boxCircle,
  centroidCircle,
  boxSideCircle,
  capsule,
  hull,
  dop
};

using ShapeRecord = ShapeRecordOf<Shape>;
using NodeRecord = NodeRecordOf<Shape>;

// Worlds and quadtrees.

struct BodyRequest {
  /// Read only for a new body. Afterwards JavaScript writes these two straight into the Body.
  Vec position;
  double rotation;
  Vec scale;
  Vec pivot;
  double category;
  double collidesWith;
  double interval;
  double isStatic;
  double isTrigger;
  double isEnabled;
  double isOneWay;
  double isFast;
};

struct PushRequest {
  Vec shift;
  double rotation;
  Vec up;
};

struct CellRecord {
  Vec corner;
  Vec size;
  double depth;
};

// Layouts.

struct SwarmRequest {
  double rowCount;
  /// A bit for each of the optional columns of SwarmRows, set if the list holds it.
  double optionalColumns;
  double method;
  double side;
  double priority;
  double overflow;
  double padding;
  /// Between the baseline and a one-sided item.
  double gap;
  double band;
  double seed;
  double tolerance;
  double settle;
  double minRadius;
};

struct SwarmReply {
  double extentMin;
  double extentMax;
  double scale;
  /// How many moved values are listed: none, or one for each row.
  double movedCount;
};

}  // namespace hitmask::bindings
