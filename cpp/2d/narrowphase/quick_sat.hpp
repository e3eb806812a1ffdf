#pragma once

#include <array>
#include <optional>

#include "2d/geometry/placement.hpp"
#include "math/rings.hpp"

namespace hitmask {

/// A convex polygon laid out for a separating axis test in float32, four edges at a time and without branches.
class SatPolygon {
 public:
  static constexpr int maxCorners = 64;

  SatPolygon() = default;
  /// Takes at most maxCorners vertices, clockwise on a canvas.
  explicit SatPolygon(std::span<const Vec> corners);

  /// See base/memory.hpp.
  void keep() { memory::keep(groups.data()); }
  std::size_t bytes() const { return groups.capacity() * sizeof(Group); }
  bool isEmpty() const { return groups.empty(); }

  /// Whether the polygons overlap, or nullopt if float32 cannot tell or the answer could depend on the touch tolerance.
  friend std::optional<bool> overlapsIfClearCut(const SatPolygon& a, const Placement& placementA, const SatPolygon& b,
                                                const Placement& placementB);

 private:
  /// Four vertices and the edges that start at them, relative to `centre` and divided by `scale`. Spare lanes repeat
  /// the last vertex.
  struct Group {
    std::array<float, 4> x, y, normalX, normalY, offset;
  };

  /// The maximum separation of `other` over this polygon's edge normals. `linear` and `shift` map the other's
  /// normalized coordinates to this polygon's.
  float widestGap(const SatPolygon& other, const Linear& linear, Vec shift) const;

  Vector<Group> groups;
  Vec centre{0};
  double scale = 0;
};

}  // namespace hitmask
