#pragma once

#include <cstdint>
#include <memory>

#include "2d/narrowphase/quantized_hull.hpp"
#include "2d/shape/shape.hpp"
#include "base/memory.hpp"

/// A body's data, split by how often a frame reads it.
namespace hitmask {

/// What every frame reads: one cache line. JavaScript writes the first three fields, as in web/2d/world/body.ts.
struct Body {
  /// The test that it needs. Their sum does that for a pair.
  enum Test : std::uint8_t { isDot = 0, hasEdges = 1, isIntricate = 4 };

  Vec position{0};
  double rotation = 0;
  /// 0, or if JavaScript has moved it, a link in the list of those: see Bodies::firstDirty.
  int nextDirty = 0;
  std::uint32_t test = 0;
  std::uint32_t category = 0;
  std::uint32_t collidesWith = 0;
  /// A box around it before it is turned and moved.
  glm::vec2 centre{0};
  glm::vec2 half{0};
  /// Circles about its position: one around it, or infinity if float32 does not suit it; and one within it, or minus
  /// infinity.
  float outer = 0;
  float inner = 0;

  bool accepts(const Body& other) const {
    return static_cast<bool>(static_cast<int>((category & other.collidesWith) != 0) &
                             static_cast<int>((other.category & collidesWith) != 0));
  }
};
static_assert(sizeof(Body) == 64);

/// What the user sets, other than the shape and the position and rotation.
struct Settings {
  Vec scale{1};
  Vec pivot{0};
  std::uint32_t category = 1;
  std::uint32_t collidesWith = ~0U;
  int interval = 1;
  bool isStatic = false;
  bool isTrigger = false;
  bool isFast = false;
};

/// What few bodies need.
struct Extras {
  /// The poses that the shape came with.
  Placement inner;
  /// Of a fast body: where its sweep starts.
  Vec lastPosition{0};
  double lastRotation = 0;
  /// Of a body with an interval: the number of the detect() from which it counts.
  std::int64_t firstFrame = 0;
  /// The bounding shape that the world was told to use, unless it has no corners.
  QuantizedHull bound;
};

/// What exact tests and changes read.
struct Form {
  struct Release {
    void operator()(Extras* released) const { memory::release(released); }
  };

  Shape shape;
  Settings settings;
  std::unique_ptr<Extras, Release> extras;
};

/// The order is that of web/2d/world/options.ts.
enum class Bounds : std::uint8_t { automatic, circle, rect, orientedRect, capsule, dop };

}  // namespace hitmask
