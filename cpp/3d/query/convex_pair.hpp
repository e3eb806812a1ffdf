#pragma once

#include <optional>

#include "3d/narrowphase/pair_cache.hpp"
#include "3d/shape/shape_view.hpp"

/// Queries that take convex polyhedra, which may be flat.
namespace hitmask::dim3 {

/// The order is that of web/3d/query/proximity.ts.
enum class Method : std::uint8_t { automatic, gjk, sat, satFaces, containment, clip };

/// The automatic method takes any shapes. Flat ones, which have no faces to clip by or to be inside, go to GJK.
bool overlapsBy(Method method, const PlacedShape& a, const PlacedShape& b, PairCache& cache);

/// The corners of what they share, counted from a's anchor. None if they do not overlap, or neither has volume.
Vector<Vec> intersection(const PlacedShape& a, const PlacedShape& b);

struct SeparatingAxis {
  /// A unit vector from a to b.
  Vec axis;
  Interval a;
  Interval b;
};

/// None if they overlap, or one is empty.
std::optional<SeparatingAxis> separatingAxis(const PlacedShape& a, const PlacedShape& b);

}  // namespace hitmask::dim3
