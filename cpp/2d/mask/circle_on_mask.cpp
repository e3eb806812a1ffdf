#include "2d/mask/circle_on_mask.hpp"

#include "2d/mask/scan.hpp"

namespace hitmask {
namespace {

/// Calls visit(Box) for each run near the circle. Runs are cut off only where the circle cannot reach.
template <class Visit>
void forEachRunNear(const Mask& mask, Vec centre, double radius, const Visit& visit) {
  const PixelRect window = mask.summary().solid.cellsIn(Box{centre, centre}.grown(Vec(radius + 1)));
  for (int y = window.y.begin; y < window.y.end; y++) {
    forEachRun(mask, window.x, y, [&](Span run) { visit(PixelRect{run, {y, y + 1}}.box()); });
  }
}

Vec nearestIn(const Box& box, Vec point) {
  return greater(box.min, lesser(box.max, point));
}

double squaredLength(Vec vector) {
  return glm::dot(vector, vector);
}

/// How far a ray from the origin goes before it leaves the box, inflated by the radius. The ray must pass through it.
double exitFromRounded(const Box& box, double radius, Vec direction) {
  double exit = infinity;
  for (const int axis : {0, 1}) {
    const double side = direction[axis] > 0 ? box.max[axis] + radius : box.min[axis] - radius;
    if (direction[axis] != 0) exit = lesser(exit, side / direction[axis]);
  }
  const Vec point = direction * exit, corner = nearestIn(box, point);
  if (corner.x == point.x || corner.y == point.y) return exit;
  const double aside = cross(direction, corner);
  return glm::dot(direction, corner) + std::sqrt(greater(0, (radius - aside) * (radius + aside)));
}

}  // namespace

Vec CircleOnMask::nearestSolid() const {
  Vec nearest = centre + 2 * radius;
  double least = infinity;
  forEachRunNear(mask, centre, radius, [&](const Box& run) {
    const Vec point = nearestIn(run, centre);
    const double squared = squaredLength(point - centre);
    if (squared >= least) return;
    least = squared;
    nearest = point;
  });
  return nearest;
}

double CircleOnMask::exitDistance(Vec direction, double limit, double tolerance) const {
  const double squaredReach = (radius - tolerance) * (radius - tolerance);
  double distance = 0;
  for (double before = -1; before < distance && distance <= limit;) {
    before = distance;
    const Vec move = direction * before;
    forEachRunNear(mask, centre + move, radius, [&](const Box& run) {
      const Box box = run.shifted(-centre);
      if (squaredLength(nearestIn(box, move) - move) >= squaredReach) return;
      distance = greater(distance, exitFromRounded(box, radius, direction));
    });
  }
  return distance;
}

}  // namespace hitmask
