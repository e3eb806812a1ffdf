#include "2d/narrowphase/clip.hpp"

#include <numbers>

#include "2d/narrowphase/sat.hpp"

namespace hitmask {
namespace {

/// Clips to the half-plane dot(point - origin, axis) <= limit.
void cut(Clipped& shape, Vec origin, Vec axis, double limit) {
  if (shape.count == 0) return;
  std::array<Vec, std::tuple_size_v<decltype(shape.corners)>> kept;
  std::size_t count = 0;
  Vec from = shape.corners[shape.count - 1];
  for (const Vec to : shape.points()) {
    if (count + 2 > kept.size()) break;
    const double before = glm::dot(from - origin, axis) - limit, after = glm::dot(to - origin, axis) - limit;
    if ((before < 0 && after > 0) || (before > 0 && after < 0)) {
      kept[count++] = from + (to - from) * before / (before - after);
    }
    if (after <= 0) kept[count++] = to;
    from = to;
  }
  std::copy_n(kept.begin(), count, shape.corners.begin());
  shape.count = static_cast<int>(count);
}

/// Twice the signed area that the unit disc shares with the triangle from its centre to an edge.
double discWedge(Vec from, Vec to) {
  const auto sector = [](Vec start, Vec end) { return std::atan2(cross(start, end - start), glm::dot(start, end)); };
  const double length = glm::distance(from, to);
  if (length == 0) return 0;
  const Vec along = (to - from) / length;
  const double height = cross(from, along), middle = -glm::dot(from, along);
  if (std::abs(height) >= 1) return sector(from, to);
  const double half = std::sqrt((1 - height) * (1 + height));
  const double enter = std::clamp(middle - half, 0.0, length), leave = std::clamp(middle + half, 0.0, length);
  return (enter > 0 ? sector(from, from + along * enter) : 0) + height * (leave - enter) +
         (leave < length ? sector(from + along * leave, to) : 0);
}

double discArea(const Convex& disc, const Convex& polygon) {
  const Linear map = disc.rounding.map(), toUnit = glm::inverse(map);
  double twice = 0;
  Vec from = polygon.points().back();
  for (const Vec to : polygon.points()) {
    twice += discWedge(toUnit * (from - disc.corners[0]), toUnit * (to - disc.corners[0]));
    from = to;
  }
  return twice / 2 * glm::determinant(map);
}

double lensArea(double distance, double radiusA, double radiusB) {
  const double smaller = std::min(radiusA, radiusB), larger = std::max(radiusA, radiusB);
  if (distance >= smaller + larger) return 0;
  if (distance <= larger - smaller) return std::numbers::pi * smaller * smaller;
  const double toChord = ((distance - larger) * (distance + larger) + smaller * smaller) / (2 * distance);
  const double halfChord = std::sqrt(std::max(0.0, (smaller - toChord) * (smaller + toChord)));
  return smaller * smaller * std::atan2(halfChord, toChord) +
         larger * larger * std::atan2(halfChord, distance - toChord) - distance * halfChord;
}

}  // namespace

Clipped clip(std::span<const Vec> subject, std::span<const Vec> window) {
  Clipped shape;
  shape.count = static_cast<int>(subject.size());
  std::ranges::copy(subject, shape.corners.begin());
  forEachEdge(window, [&](Vec start, Vec outward) {
    // A very short edge has an unreliable normal, so the limit is pushed out until it cuts nothing off the window.
    double limit = 0;
    for (const Vec corner : window) limit = greater(limit, glm::dot(corner - start, outward));
    cut(shape, start, outward, limit);
  });
  return shape;
}

double sharedArea(const Convex& a, const Convex& b) {
  if (a.rounding.isRound() && b.rounding.isRound()) {
    return lensArea(glm::distance(a.corners[0], b.corners[0]), a.rounding.radius, b.rounding.radius);
  }
  if (a.rounding.isRound() || b.rounding.isRound())
    return greater(0, a.rounding.isRound() ? discArea(a, b) : discArea(b, a));
  // Caps the area, since a window that rounding error has shrunk to a point has no edges and would clip nothing.
  const double most = lesser(signedArea(a.points()), signedArea(b.points()));
  return greater(0, lesser(most, signedArea(clip(a.points(), b.points()).points())));
}

}  // namespace hitmask
