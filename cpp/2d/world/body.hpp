#pragma once

#include <cstdint>
#include <memory>

#include "2d/narrowphase/quantized_hull.hpp"
#include "2d/shape/shape.hpp"
#include "base/memory.hpp"
#include "broadphase/filter_bits.hpp"

/// A body's data, split by how often a frame reads it.
namespace hitmask {

/// A body's hot data, which every frame reads: one cache line. JavaScript writes the first three fields directly.
struct Body {
  /// The class of the shape: a point or circle, a QuantizedHull of up to four or eight vertices, or any other. The sum
  /// for two bodies selects their narrow-phase test. Fast bodies are always `general`.
  enum Test : std::uint8_t { circle = 0, quadrilateral = 1, octagon = 3, general = 7 };

  Vec position{0};
  double rotation = 0;
  /// The next link in the dirty list, or 0 if the body is not in the list: see Bodies::firstDirty.
  int nextDirty = 0;
  std::uint32_t test = 0;
  FilterBits filter{0, 0};
  /// The shape's AABB in the body's frame: scaled, but not yet rotated or translated.
  glm::vec2 centre{0};
  glm::vec2 halfExtents{0};
  /// The radii of a bounding circle and an inscribed circle, both centred on `position`. The outer is infinite for a
  /// body that is fast, empty or unsuited to float32. The inner is minus infinity if no such circle is known.
  float outerRadius = 0;
  float innerRadius = 0;

  /// Whether the collision filters of both bodies allow the pair. Branchless.
  bool accepts(const Body& other) const {
    return static_cast<bool>(static_cast<int>((filter.category & other.filter.collidesWith) != 0) &
                             static_cast<int>((other.filter.category & filter.collidesWith) != 0));
  }
};
static_assert(sizeof(Body) == 64);

/// What the user sets, other than the shape and the position and rotation.
struct Settings {
  Vec scale{1};
  Vec pivot{0};
  std::uint32_t category = 1;
  std::uint32_t collidesWith = ~0U;
  /// The body's pairs are tested once in this many calls of detect().
  int interval = 1;
  bool isStatic = false;
  bool isTrigger = false;
  bool isEnabled = true;
  bool isOneWay = false;
  /// Continuous collision detection: the body is swept from its pose at the last detect().
  bool isFast = false;
};

/// Data that few bodies need, and that is allocated on demand.
struct BodyExtras {
  /// The placement that the shape was given with, applied before the body's own pose.
  Placement inner;
  /// For a fast body: the pose at which its next sweep starts, and the one at which its last sweep did.
  Vec lastPosition{0};
  double lastRotation = 0;
  Vec sweptPosition{0};
  double sweptRotation = 0;
  /// For a body with an interval: the frame from which the interval is counted.
  std::int64_t firstFrame = 0;
  /// The bounding volume of the kind that the world's Bounds selects. Its count is 0 if there is none.
  QuantizedHull bound;
};

/// A body's cold data, which only exact tests, queries and changes read.
struct BodyDetails {
  struct Release {
    void operator()(BodyExtras* released) const { memory::release(released); }
  };

  Shape shape;
  Settings settings;
  std::unique_ptr<BodyExtras, Release> extras;
};

/// The kind of bounding volume that a world tests before the narrow phase.
enum class Bounds : std::uint8_t { automatic, circle, rect, orientedRect, capsule, dop };

}  // namespace hitmask
