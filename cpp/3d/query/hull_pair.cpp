#include "3d/query/hull_pair.hpp"

#include "3d/narrowphase/quick_epa.hpp"
#include "3d/narrowphase/quick_gjk.hpp"

namespace hitmask::dim3 {
namespace {

using simd::F64x2;

/// Bounds on the square of the factor by which the map lengthens a vector, by Gershgorin's theorem. Both are tight for
/// a rotation times a scale.
[[gnu::always_inline]] inline Interval squaredStretchOf(const Linear& map) {
  const double x = squared(map[0]), y = squared(map[1]), z = squared(map[2]);
  const double skew = std::abs(dot(map[0], map[1])) + std::abs(dot(map[1], map[2])) + std::abs(dot(map[2], map[0]));
  return {greater(0, lesser(x, lesser(y, z)) - skew), greater(x, greater(y, z)) + skew};
}

/// A solid hull or an unrotated box, as a Hull under an affine map.
class PlacedHull {
 public:
  const Hull* hull = nullptr;
  const Linear* linear;
  Vec shift;
  Vec centre;
  /// The squared radii of two spheres about the centre: one inside the shape, and one around it.
  Interval squaredRadii;
  /// The square of a length whose billionth exceeds the touch tolerance. Infinite if the fast path does not apply.
  double squaredScale = infinity;

  [[gnu::always_inline]] PlacedHull(const PlacedShape& placed, const Vec& origin) : linear(&placed.placement.linear) {
    const auto& [map, offset, anchor, determinant] = placed.placement;
    const Shape& shape = placed.shape;
    const Interval stretch = squaredStretchOf(map);
    if (placed.placement.isCollapsed() || !(stretch.max < 1e28)) return;
    shift = (anchor - origin) + offset;
    Vec middle;
    Interval own;
    if (shape.kind == Kind::convex) {
      hull = hulls.find(shape.handle);
      if (hull == nullptr || !hull->isSolid()) return;
      middle = hull->centre;
      own = {hull->inner * hull->inner, hull->outer * hull->outer};
    } else {
      const Vec sides = shape.vecAt(3) - shape.vecAt(0), halves = magnitudes(sides) / 2.0;
      if (shape.vecAt(6) != Vec(0) || sides.x * sides.y * sides.z == 0) return;
      hull = &Hull::cube();
      linear = &(ofBox = {map[0] * sides.x, map[1] * sides.y, map[2] * sides.z});
      shift += map * shape.vecAt(0);
      middle = shape.vecAt(0) + sides / 2.0;
      const double least = lesser(halves.x, lesser(halves.y, halves.z));
      own = {least * least, squared(halves)};
    }
    centre = shift + *linear * hull->centre;
    squaredRadii = {stretch.min * own.min, stretch.max * own.max};
    squaredScale = 24 * stretch.max * (own.max + squared(middle)) + 1e-8 * (squared(anchor) + squared(offset));
  }

  [[gnu::always_inline]] void open(Convex& opened) const {
    opened.place(*hull, *linear, shift);
    opened.isBox = linear == &ofBox;
  }

 private:
  Linear ofBox;
};

class HullPair {
 public:
  [[gnu::always_inline]] HullPair(const PlacedShape& first, const PlacedShape& second)
      : a(first, first.placement.anchor), b(second, first.placement.anchor) {}

  PlacedHull a;
  PlacedHull b;

  static bool mayApplyTo(const PlacedShape& first, const PlacedShape& second) {
    const auto isFlatSided = [](Kind kind) { return kind == Kind::convex || kind == Kind::box; };
    return isFlatSided(first.shape.kind) && isFlatSided(second.shape.kind);
  }
  bool applies() const { return squaredScale() < 1e20; }

  [[gnu::always_inline]] std::optional<bool> overlapsBySpheres() const {
    const auto radiiOf = [](const PlacedHull& hull) {
      return __builtin_elementwise_sqrt(F64x2{hull.squaredRadii.min, hull.squaredRadii.max});
    };
    const F64x2 sums = radiiOf(a) + radiiOf(b), room = sums * sums - squared(b.centre - a.centre);
    const double margin = 1e-6 * squaredScale();
    return room[0] > margin || room[1] < -margin ? std::optional(room[0] > margin) : std::nullopt;
  }

  /// With true, sets `around`, if given, to a tetrahedron that contains the origin.
  [[gnu::always_inline]] std::optional<bool> overlapsByGjk(Tetrahedron* around) const {
    const double squaredRadius = greater(a.squaredRadii.max, b.squaredRadii.max) + 1e-6 * squaredScale();
    // Float32 is seldom conclusive for a small shape against a much larger one.
    if (squaredRadius > 1e3 * lesser(a.squaredRadii.max, b.squaredRadii.max)) return overlapsInFloat64(around);
    const std::optional<bool> answer =
        meetIfClearCut(*a.hull, *a.linear, *b.hull, *b.linear, b.centre - a.centre, squaredRadius, around);
    return answer ? answer : overlapsInFloat64(around);
  }

 private:
  double squaredScale() const { return a.squaredScale + b.squaredScale; }

  [[gnu::noinline]] std::optional<bool> overlapsInFloat64(Tetrahedron* around) const {
    Convex first, second;
    a.open(first);
    b.open(second);
    const MinkowskiDifference difference{first, second};
    Gjk gjk(difference, b.centre - a.centre);
    gjk.run(0);
    if (gjk.gap >= 0) return false;
    if (gjk.count < 4 || !(gjk.squaredDepth > 1e-18 * squaredScale())) return std::nullopt;
    for (int i = 0; i < 4 && around != nullptr; i++) (*around)[i] = gjk.vertices[i].corners;
    return true;
  }
};

/// The point of a that has the origin's barycentric coordinates in the tetrahedron, and so is also in b.
Vec sharedPointOf(const std::array<Vec, 4>& corners, const std::array<Vec, 4>& onA) {
  const Vec low = cross(corners[0], corners[1]), high = cross(corners[2], corners[3]);
  const double first = -dot(high, corners[1]), second = dot(high, corners[0]), third = -dot(low, corners[3]),
               fourth = dot(low, corners[2]);
  return onA[0] + ((onA[1] - onA[0]) * second + (onA[2] - onA[0]) * third + (onA[3] - onA[0]) * fourth) /
                      (first + second + third + fourth);
}

}  // namespace

std::optional<bool> overlapsIfClearCut(const PlacedShape& a, const PlacedShape& b) {
  if (!HullPair::mayApplyTo(a, b)) return std::nullopt;
  const HullPair pair(a, b);
  if (!pair.applies()) return std::nullopt;
  const std::optional<bool> answer = pair.overlapsBySpheres();
  return answer ? answer : pair.overlapsByGjk(nullptr);
}

std::optional<bool> contactIfClearCut(const PlacedShape& a, const PlacedShape& b, Contact& found) {
  if (!HullPair::mayApplyTo(a, b) || (a.shape.kind == Kind::box && b.shape.kind == Kind::box)) return std::nullopt;
  const HullPair pair(a, b);
  if (!pair.applies()) return std::nullopt;
  Tetrahedron around;
  const std::optional<bool> answer = pair.overlapsBySpheres() == false ? false : pair.overlapsByGjk(&around);
  if (answer != true) return answer;

  Convex first, second;
  pair.a.open(first);
  pair.b.open(second);
  const MinkowskiDifference difference{first, second};
  std::array<Vec, 4> corners, onA;
  for (int i = 0; i < 4; i++) {
    const MinkowskiDifference::Vertex vertex = difference.of(around[i][0], around[i][1]);
    corners[i] = vertex.at;
    onA[i] = vertex.onA;
  }
  const std::optional<Separation> way = depthIfClearCut(difference, corners);
  if (!way) return std::nullopt;
  found = {-way->distance, a.placement.anchor + sharedPointOf(corners, onA), way->normal};
  return true;
}

}  // namespace hitmask::dim3
