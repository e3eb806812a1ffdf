#include "2d/query/seams.hpp"

#include <numbers>

#include "2d/narrowphase/sat.hpp"
#include "2d/narrowphase/separation.hpp"
#include "2d/narrowphase/swept_sat.hpp"

namespace hitmask {
namespace {

using Arms = std::array<Vec, 2>;

/// The two directions in which a segment or polyline leaves a point on the piece. Nothing if the point is a free end.
std::optional<Arms> armsAt(Vec point, const ShapeView& view, const Piece& piece, double tolerance) {
  const auto& ends = piece.shape.corners;
  for (const int end : {0, 1}) {
    if (glm::distance(point, ends[end]) > tolerance) continue;
    if (view.family != ShapeView::Family::polyline) return std::nullopt;
    const std::optional<Vec> beyond = view.polyline->neighbour(view.itemAt(piece.node) + end, 2 * end - 1);
    if (!beyond) return std::nullopt;
    return Arms{ends[1 - end] - point, view.shift + view.linear * *beyond - point};
  }
  return Arms{ends[0] - point, ends[1] - point};
}

/// Whether the arms of a and b alternate around their common point, so that the two lines cross there. Arms that
/// coincide do not count as crossing.
bool armsAlternate(const Arms& a, const Arms& b, double tolerance) {
  for (const Vec one : a) {
    for (const Vec other : b) {
      const double longer = std::max(glm::length(one), glm::length(other));
      if (glm::dot(one, other) > 0 && std::abs(cross(one, other)) <= tolerance * longer) return false;
    }
  }
  const auto angleTo = [&](Vec arm) {
    const double angle = std::atan2(cross(a[0], arm), glm::dot(a[0], arm));
    return angle < 0 ? angle + 2 * std::numbers::pi : angle;
  };
  return (angleTo(b[0]) < angleTo(a[1])) != (angleTo(b[1]) < angleTo(a[1]));
}

/// Whether the pieces that touch the point cover every direction around it, so that the point is interior.
bool surrounds(const ShapeView& solid, Vec point, Vec origin, double tolerance) {
  // For each piece, the outward normals of its edges through the point.
  Rings fans;
  const PlacedShape probe{Shape::point(point), Placement::shift(origin)};
  forEachNearPair(solid.placed, probe, origin, [&](const ShapePair&, const Piece& piece, const Piece&) {
    // A round or thin tile closes no seam.
    if (piece.shape.count < 3) return true;
    if (separation(piece.shape, {point}, Vec(0), tolerance).distance > tolerance) return true;
    forEachEdge(piece.shape.points(), [&](Vec start, Vec outward) {
      if (glm::dot(point - start, unit(outward)) >= -tolerance) fans.points.push_back(unit(outward));
    });
    fans.closeRing();
    return true;
  });
  const auto isFilled = [&](Vec direction) {
    for (int fan = 0; fan < fans.count(); fan++) {
      if (std::ranges::all_of(fans[fan], [&](Vec normal) { return glm::dot(normal, direction) <= 0; })) return true;
    }
    return false;
  };
  // An uncovered wedge must begin at some edge, so it is enough to test directions just outside each edge. The slant
  // exceeds the round-off error of an edge's direction.
  constexpr double slant = 1e-6;
  return fans.count() > 0 && std::ranges::all_of(fans.points, [&](Vec normal) {
           return isFilled(normal * slant + perpendicular(normal)) && isFilled(normal * slant - perpendicular(normal));
         });
}

}  // namespace

bool crossAtJoint(const ShapeView& viewA, const Piece& a, const ShapeView& viewB, const Piece& b, double tolerance) {
  if (a.shape.count < 2 || b.shape.count < 2) return false;
  for (int i = 0; i < 4; i++) {
    const Vec joint = (i < 2 ? a : b).shape.corners[i & 1];
    if (separation((i < 2 ? b : a).shape, {joint}, Vec(0), tolerance).distance > tolerance) continue;
    const std::optional<Arms> armsA = armsAt(joint, viewA, a, 2 * tolerance);
    const std::optional<Arms> armsB = armsAt(joint, viewB, b, 2 * tolerance);
    if (armsA && armsB && armsAlternate(*armsA, *armsB, 2 * tolerance)) return true;
  }
  return false;
}

void SeamProbe::add(const Piece& thin, const Convex& solid, double pairTolerance) {
  tolerance = events.empty() ? pairTolerance : greater(tolerance, pairTolerance);
  const Vec start = thin.shape.points().front(), along = thin.shape.points().back() - start;
  Interval shares{0, 0};
  if (glm::length(along) > 0) {
    const Interval touching = sweptSat(solid, {start}, along, tolerance).touching;
    shares = {greater(0, touching.min), lesser(1, touching.max)};
  }
  if (shares.isEmpty()) return;
  for (const double share : {shares.min, shares.max}) {
    events.push_back({static_cast<double>(thin.node.begin), share, static_cast<int>(points.size())});
    points.push_back(start + along * share);
  }
}

// Between consecutive events the same pieces touch the line, so testing the midpoint decides the whole interval.
bool SeamProbe::findsInside(const ShapeView& solid, Vec origin) {
  if (events.empty()) return false;
  sortByKey(events);
  bool isInside = false;
  std::optional<Vec> tested;
  for (std::size_t i = 1; i < events.size() && !isInside; i++) {
    const Vec middle = (points[events[i - 1].index] + points[events[i].index]) / 2.0;
    if (events[i - 1].key != events[i].key || middle == tested) continue;
    tested = middle;
    isInside = surrounds(solid, middle, origin, tolerance);
  }
  events.clear();
  points.clear();
  return isInside;
}

}  // namespace hitmask
