#pragma once

#include <cstdint>

#include "3d/geometry/convex.hpp"
#include "3d/shape/shape.hpp"
#include "broadphase/filter_bits.hpp"

/// A body's data, split by how often a frame reads it.
namespace hitmask::dim3 {

/// The bounding volume that a world tests before the narrow phase.
enum class Bounds : std::uint8_t { automatic, sphere, box, orientedBox, capsule, dop };

/// The data that each move reads. Its address is stable, since JavaScript writes the first three fields directly.
struct Body {
  Vec position{0};
  Quaternion turn{0, 0, 0, 1};
  /// The next link in the dirty list (see Bodies::firstDirty), or 0 if the body is not listed.
  int nextDirty = 0;
  bool isEmpty = true;
  /// Whether BodyDetails::projections is up to date.
  bool hasProjections = false;

  /// The centre and half-extents of the AABB in body space, before rotation and translation.
  Vec middle{0};
  glm::vec3 half{0};
  /// From `middle` to the common centre of an enclosing sphere (radius `outer`) and an inscribed one (radius `inner`).
  glm::vec3 toCentre{0};
  float outer = 0;
  float inner = 0;
};
static_assert(sizeof(Body) == 120);

/// The data that most narrow-phase tests read: a convex shape in body space, with at most a spherical rounding.
struct ShapeProxy {
  static constexpr int none = -3, line = -2, box = -1;

  /// `none` (use the general test), `line` (a sphere or a capsule), `box`, or the handle of a hull.
  int source = none;
  /// The transform of the hull or unit cube. A line runs from `shift` to `shift + linear[0]`.
  Linear linear{1};
  Vec shift{0};
  double radius = 0;

  /// Writes the rotated and translated shape to `opened`. The source must not be `none`.
  [[gnu::always_inline]] void open(const Linear& rotation, Vec by, Convex& opened) const {
    by += rotation * shift;
    opened.rounding.radius = radius;
    opened.isBox = source == box;
    if (source != line)
      return opened.place(source == box ? Hull::cube() : store::get(hulls, source), rotation * linear, by);
    opened.corners[0] = by;
    opened.corners[1] = by + rotation * linear[0];
    opened.count = linear[0] == Vec(0) ? 1 : 2;
  }
};

/// What the user sets, other than the shape, the position and the rotation.
struct Settings {
  Vec scale{1};
  FilterBits filter;
  bool isStatic = false;
  bool isTrigger = false;
  bool isEnabled = true;
};

/// The rest of a body's data, which filters, the less common tests and changes read.
struct BodyDetails {
  Settings settings;
  PlacedShape given;
  /// The bounding sphere, oriented box or capsule in body space, if the world uses one of those.
  Shape bound;
  /// For an 18-DOP, which is refitted after each move: the projections on the six axes that the AABB lacks.
  std::array<Interval, 6> projections;

  /// Computes the derived fields of this own, `body` and `proxy` from the shape and settings. May unwind the call.
  void measure(Bounds bounds, Body& body, ShapeProxy& proxy);
};

}  // namespace hitmask::dim3
