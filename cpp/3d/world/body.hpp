#pragma once

#include <cstdint>

#include "3d/geometry/convex.hpp"
#include "3d/shape/shape.hpp"

/// A body's data, split by how often a frame reads it.
namespace hitmask::dim3 {

/// The order is that of web/3d/world/world.ts.
enum class Bounds : std::uint8_t { automatic, sphere, box, orientedBox, capsule, dop };

/// What each move reads. It never moves in memory, since JavaScript writes the first three fields, as in
/// web/3d/world/live-pose.ts.
struct Body {
  Vec position{0};
  Quaternion turn{0, 0, 0, 1};
  /// 0, or if JavaScript has moved it, a link in the list of those: see Bodies::firstDirty.
  int nextDirty = 0;
  bool isEmpty = true;
  /// Whether its form's projections are up to date.
  bool hasProjections = false;

  /// Before it is turned and moved: the middle of a box around it, and half the size of that.
  Vec middle{0};
  glm::vec3 half{0};
  /// From there to the centre of two spheres, one around it and one within it.
  glm::vec3 toCentre{0};
  float outer = 0;
  float inner = 0;
};
static_assert(sizeof(Body) == 120);

/// What most exact tests read: a convex shape with no rounding or a spherical one, before it is turned and moved.
struct Core {
  static constexpr int none = -3, line = -2, box = -1;

  /// One of those, or the handle of a hull.
  int source = none;
  /// A line runs from the shift along the first column.
  Linear linear{1};
  Vec shift{0};
  double radius = 0;

  /// Not for `none`.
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
  std::uint32_t category = 1;
  std::uint32_t collidesWith = ~0U;
  bool isStatic = false;

  bool accepts(const Settings& other) const {
    return (category & other.collidesWith) != 0 && (other.category & collidesWith) != 0;
  }
};

/// What the other tests and changes read.
struct Form {
  Settings settings;
  PlacedShape given;
  Revision revision = 0;
  /// The bounding shape that the world was told to use, before it is turned and moved.
  Shape bound;
  /// For an 18-DOP, which is fitted afresh after a move: its projections on the six axes that its box lacks.
  std::array<Interval, 6> projections;

  /// Derives the rest of all three from its shape and settings. It may unwind the call.
  void measure(Bounds bounds, Body& body, Core& core);
};

}  // namespace hitmask::dim3
