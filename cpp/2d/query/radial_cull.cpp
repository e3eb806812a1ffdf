#include "2d/query/radial_cull.hpp"

#include "2d/narrowphase/separation.hpp"

namespace hitmask {
namespace {

using Node = ShapeView::Node;

/// A leaf's piece, or a box around any other node.
Convex hullOf(const ShapeView& view, Node node) {
  Convex scratch;
  return view.isLeaf(node) ? view.piece(node, scratch) : view.cover(node);
}

double farthestBound(const Convex& shape, Vec centre) {
  double most = 0;
  for (const Vec point : shape.points()) most = greater(most, glm::distance(point, centre));
  return most + shape.rounding.radius + shape.rounding.ellipseSize();
}

/// Raises `most` to the greatest distance of the node's pieces from the centre. Gives up once it is over the limit.
void findFarthest(const ShapeView& view, Node node, Vec centre, double limit, double& most) {
  const double bound = farthestBound(hullOf(view, node), centre);
  if (bound <= most || most > limit) return;
  if (view.isLeaf(node)) {
    most = bound;
  } else {
    view.forEachBranch(node, [&](Node branch) { findFarthest(view, branch, centre, limit, most); });
  }
}

bool comesWithin(const ShapeView& view, Node node, const Convex& track, double distance, double tolerance) {
  const Convex hull = hullOf(view, node);
  if (farthestBound(hull, track.corners[0]) <= distance) return true;
  if (separation(hull, track, Vec(0), tolerance).distance > distance) return false;
  bool isNear = view.isLeaf(node);
  if (!isNear) {
    view.forEachBranch(node,
                       [&](Node branch) { isNear = isNear || comesWithin(view, branch, track, distance, tolerance); });
  }
  return isNear;
}

}  // namespace

[[clang::minsize]] RadialCull::RadialCull(const ShapePair& shapes, const Motion& motionA, const Motion& motionB)
    : pair(shapes) {
  const bool isAFaster = std::abs(motionA.turn) > std::abs(motionB.turn);
  const Motion &faster = isAFaster ? motionA : motionB, &slower = isAFaster ? motionB : motionA;
  centre = faster.centre;
  // The shape that looks smaller goes first, which cuts short the search of a large terrain.
  inner =
      farthestBound(pair.a.cover(pair.a.root()), centre) < farthestBound(pair.b.cover(pair.b.root()), centre) ? 0 : 1;
  radius = 0;
  findFarthest(pair.view(inner), pair.view(inner).root(), centre, infinity, radius);
  double other = 0;
  findFarthest(pair.view(1 - inner), pair.view(1 - inner).root(), centre, radius, other);
  if (other < radius) {
    inner = 1 - inner;
    radius = other;
  }
  const Vec shift = faster.shift - slower.shift;
  drift = std::abs(slower.turn) * (glm::distance(centre, slower.centre) + glm::length(shift));
  // To an outer shape that turns fast, the inner one may seem to move in any direction.
  if (isAFaster == (inner == 0)) {
    path = shift;
  } else {
    drift += glm::length(shift);
  }
}

bool RadialCull::staysApart(Node ofA, Node ofB, double until, double margin) const {
  const Convex track = path == Vec(0) ? Convex{centre} : Convex{centre, centre + path * until};
  return !comesWithin(pair.view(1 - inner), inner == 0 ? ofB : ofA, track, radius + drift * until + margin,
                      pair.tolerance);
}

}  // namespace hitmask
