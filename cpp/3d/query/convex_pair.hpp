#pragma once

#include <optional>

#include "3d/narrowphase/pair_cache.hpp"
#include "3d/shape/shape_view.hpp"

/// Queries that take convex polyhedra, which may be flat.
namespace hitmask::dim3 {

/// The algorithm for an overlap test. `satFaces` is SAT without the edge-edge axes, so it may report false overlaps.
enum class Method : std::uint8_t { automatic, gjk, sat, satFaces, containment, clip };

/// The automatic method takes any shapes. Flat shapes have no face planes, so they use GJK whatever the method.
bool overlapsBy(Method method, const PlacedShape& a, const PlacedShape& b, PairCache& cache);

/// The vertices of the intersection, relative to a's anchor. Empty if the shapes do not overlap, or neither has volume.
Vector<Vec> intersection(const PlacedShape& a, const PlacedShape& b);

struct SeparatingAxis {
  /// A unit vector from a to b.
  Vec axis;
  Interval a;
  Interval b;
};

/// An axis and both shapes' projections on it. No result if the shapes overlap, or one is empty.
std::optional<SeparatingAxis> separatingAxis(const PlacedShape& a, const PlacedShape& b);

}  // namespace hitmask::dim3
