#include "3d/geometry/convex.hpp"

namespace hitmask::dim3 {

Rounding Rounding::from(const Linear& map) {
  const Vec lengths(squared(map[0]), squared(map[1]), squared(map[2]));
  const Vec skews(dot(map[0], map[1]), dot(map[1], map[2]), dot(map[2], map[0]));
  const double mean = lengths.x + ((lengths.y - lengths.x) + (lengths.z - lengths.x)) / 3;
  // A product of matrices is a rotation only to within a few dozen rounding errors.
  if (greater(largest(lengths - mean), largest(skews)) <= 1e-13 * mean) return {std::sqrt(mean)};
  return {0, true, map};
}

[[gnu::noinline]] double Convex::supportDistance(Vec axis) const {
  return dot(corner(farthest(axis)), axis) + rounding.supportDistance(axis);
}

Box Convex::box() const {
  const Box core =
      hull != nullptr ? mapped(hull->box, linear).shifted(shift) : boxAround({corners.data(), std::size_t(count)});
  return core.grown(
      {rounding.supportDistance({1, 0, 0}), rounding.supportDistance({0, 1, 0}), rounding.supportDistance({0, 0, 1})});
}

Vec Convex::centre() const {
  return hull != nullptr ? shift + linear * hull->centre : meanOf({corners.data(), std::size_t(count)});
}

[[clang::minsize]] Vector<Vec> Convex::points() const {
  Vector<Vec> all(count);
  for (int i = 0; i < count; i++) all[i] = corner(i);
  return all;
}

Convex Convex::mappedBy(const Linear& rotation, Vec by) const {
  Convex image = *this;
  if (hull != nullptr) {
    image.place(*hull, rotation * linear, by + rotation * shift);
  } else {
    image.place({corners.data(), std::size_t(count)}, rotation, by);
  }
  if (rounding.isEllipsoid) image.rounding.ellipsoid = rotation * rounding.ellipsoid;
  return image;
}

}  // namespace hitmask::dim3
