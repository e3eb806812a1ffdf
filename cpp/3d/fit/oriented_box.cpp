#include "3d/fit/oriented_box.hpp"

#include "shared/planar/hull.hpp"
#include "shared/planar/oriented_rect.hpp"

namespace hitmask::dim3 {
namespace {

/// The box's volume, padded so that flat boxes still compare by area.
double costOf(const Box& box) {
  const Vec size = box.size() + 1e-9 * largest(box.size());
  return size.x * size.y * size.z;
}

/// Rotates the axes about the last one to minimise the box, by rotating calipers.
Linear bestRotationAboutLast(const Linear& axes, const Envelope& envelope) {
  const hitmask::Vec along = flushAxes(outlineOf(axes, envelope)).leastArea;
  const Vec first = unit(axes[0] * along.x + axes[1] * along.y);
  return {first, cross(axes[2], first), axes[2]};
}

}  // namespace

// Jacobi's method: each rotation clears one entry off the diagonal of the covariance.
Linear principalAxes(std::span<const Vec> points) {
  const Vec mean = meanOf(points);
  Linear spread(0), axes(1);
  for (const Vec point : points) spread += glm::outerProduct(point - mean, point - mean);
  for (int round = 0; round < 24; round++) {
    const int i = round % 3, j = (round + 1) % 3;
    if (std::abs(spread[i][j]) <= 1e-14 * (spread[i][i] + spread[j][j])) continue;
    const double ratio = (spread[j][j] - spread[i][i]) / (2 * spread[i][j]);
    const double tangent = (ratio < 0 ? -1 : 1) / (std::abs(ratio) + std::sqrt(ratio * ratio + 1));
    Linear turn(1);
    turn[i][i] = turn[j][j] = 1 / std::sqrt(tangent * tangent + 1);
    turn[j][i] = tangent * turn[i][i];
    turn[i][j] = -turn[j][i];
    spread = glm::transpose(turn) * spread * turn;
    axes = axes * turn;
  }
  return axes;
}

hitmask::Envelope outlineOf(const Linear& axes, const Envelope& envelope) {
  Vector<hitmask::Vec> projections;
  for (const Vec vertex : envelope.hull) projections.emplace_back((vertex - envelope.hull[0]) * axes);
  return {convexHull(projections), envelope.radius};
}

Linear tightBoxAxes(const Envelope& envelope) {
  Linear best(1);
  double least = costOf(extentAlong(best, envelope));
  const auto improves = [&](Vec last) {
    const Linear axes = bestRotationAboutLast(basisAbout(last), envelope);
    const double cost = costOf(extentAlong(axes, envelope));
    if (!(cost < least * (1 - 1e-12))) return false;
    std::tie(best, least) = std::pair(axes, cost);
    return true;
  };
  const Linear principal = principalAxes(envelope.hull);
  for (int axis = 0; axis < 6; axis++) improves(axis < 3 ? Linear(1)[axis] : unit(principal[axis - 3]));
  // Planes come largest first. A hull of many vertices gets fewer tries.
  const Hull hull(envelope.hull);
  const std::size_t tries = std::min(hull.planes.size(), std::clamp<std::size_t>(20000 / hull.vertices.size(), 8, 64));
  for (std::size_t i = 0; i < tries; i++) improves(hull.planes[i].normal);
  for (int round = 0; round < 8 && (improves(best[0]) || improves(best[1])); round++) {
  }
  return best;
}

[[gnu::noinline]] Box extentAlong(const Linear& axes, const Envelope& envelope) {
  Box box;
  for (const Vec vertex : envelope.hull) box.include((vertex - envelope.hull[0]) * axes);
  return box.grown(Vec(envelope.radius));
}

Shape boxAlong(const Linear& axes, const Envelope& envelope) {
  if (axes == Linear(1)) return Shape::upright(boxAround(envelope.hull).grown(Vec(envelope.radius)));
  const Quaternion turn = quaternionOf(axes);
  const Linear exact = rotationBy(turn);
  const Box own = extentAlong(exact, envelope);
  const Vec centre = envelope.hull[0] + exact * own.centre();
  return Shape::turned(Box{centre, centre}.grown(own.size() / 2.0), turn);
}

}  // namespace hitmask::dim3
