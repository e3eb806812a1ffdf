#include "2d/shape/polygon.hpp"

#include <utility>

#include "2d/geometry/convex.hpp"
#include "base/status.hpp"
#include "shared/planar/hull.hpp"

namespace hitmask {
namespace {

/// Removes consecutive duplicate points, and then any ring with fewer than three points.
void removeDegenerate(Rings& rings) {
  int kept = 0, ringCount = 0, next = 0;
  for (const int end : rings.ends) {
    const int begin = kept;
    for (; next < end; next++) {
      if (kept == begin || rings.points[next] != rings.points[kept - 1]) rings.points[kept++] = rings.points[next];
    }
    if (kept > begin + 1 && rings.points[kept - 1] == rings.points[begin]) kept--;
    if (kept - begin < 3) kept = begin;
    if (kept > begin) rings.ends[ringCount++] = kept;
  }
  rings.points.resize(kept);
  rings.ends.resize(ringCount);
}

double perimeterOf(const Rings& rings) {
  double perimeter = 0;
  for (int ring = 0; ring < rings.count(); ring++) {
    Vec from = rings[ring].back();
    for (const Vec to : rings[ring]) perimeter += glm::distance(std::exchange(from, to), to);
  }
  return perimeter;
}

/// Whether the points are exactly the hull's corners in cyclic order, with either winding.
bool followsHull(std::span<const Vec> points, std::span<const Vec> hull) {
  const std::size_t count = hull.size();
  if (points.size() != count) return false;
  const std::size_t start = std::ranges::find(points, hull[0]) - points.begin();
  const std::size_t step = points[(start + 1) % count] == hull[1] ? 1 : count - 1;
  for (std::size_t i = 0; i < count; i++) {
    if (points[(start + i * step) % count] != hull[i]) return false;
  }
  return true;
}

}  // namespace

Polygon::Polygon(Rings source) : rings(std::move(source)) {
  removeDegenerate(rings);
  if (rings.points.size() > maxVertices) unwindCall(Status::tooManyVertices);
  hull = convexHull(rings.points);
  if (hull.size() < 3) unwindCall(Status::noInside);
  box = boxAround(hull);
  const bool isSmall = hull.size() <= Convex::maxCorners;
  const double perimeter = perimeterOf(rings), hullArea = signedArea(hull);
  bool isConvex = rings.count() == 1 && followsHull(rings.points, hull);
  if (!isConvex || !isSmall) {
    pieces = trapezoidsOf(rings);
    if (pieces.empty()) unwindCall(Status::noInside);
    area = areaOf(pieces);
    // Rotating collinear points leaves dents as deep as the round-off error. Such a polygon still counts as convex.
    const double roundOff = coordinateTolerance * largest(greater(magnitudes(box.min), magnitudes(box.max)));
    const double sumError = epsilon * area * std::sqrt(static_cast<double>(pieces.size()));
    isConvex = isConvex || hullArea - area <= lesser(roundOff * perimeter + sumError, 1e-6 * area);
  }
  if (isConvex) area = hullArea;
  thickness = 2 * area / perimeter;
  if (isConvex && hull.size() <= SatPolygon::maxCorners) quickHull = SatPolygon(hull);
  if (isConvex && isSmall) {
    pieces = Vector<Trapezoid>();
  } else {
    Vector<Box> boxes(pieces.size());
    std::ranges::transform(pieces, boxes.begin(), [](const Trapezoid& piece) { return boxAround(piece.corners()); });
    tree = BoxTree(boxes);
    box = tree.box();
  }
  for (const Vec corner : hull) radius = std::max(radius, glm::distance(corner, box.centre()));
  if (!isConvex) hull = Vector<Vec>();
}

void Polygon::keep() {
  memory::keep(rings.points.data());
  memory::keep(rings.ends.data());
  memory::keep(hull.data());
  memory::keep(pieces.data());
  quickHull.keep();
  tree.keep();
}

std::size_t Polygon::bytes() const {
  return sizeof(Polygon) + (rings.points.capacity() + hull.capacity()) * sizeof(Vec) +
         rings.ends.capacity() * sizeof(int) + pieces.capacity() * sizeof(Trapezoid) + quickHull.bytes() + tree.bytes();
}

}  // namespace hitmask
