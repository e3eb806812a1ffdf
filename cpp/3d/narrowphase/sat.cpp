#include "3d/narrowphase/sat.hpp"

#include "3d/geometry/faces.hpp"

namespace hitmask::dim3 {
namespace {

/// Above this many edge pairs, searching for the relevant ones is faster than trying them all.
constexpr double maxEdgePairs = 1e5;

/// Rejects the cross product of parallel edges. That of nearly parallel edges is imprecise but harmless, since the gap
/// on any axis is a valid lower bound.
bool isAxis(Vec across, Vec first, Vec second) {
  return squared(across) > 1e-28 * squared(first) * squared(second) + 1e-280;
}

/// The 15-axis test for two oriented boxes, which needs no vertices (Gottschalk, Lin and Manocha, 1996).
Separation widestGapOfBoxes(const Convex& a, const Convex& b, bool triesEdges, double enough) {
  const Vec between = (b.shift - a.shift) + (b.linear * Vec(0.5) - a.linear * Vec(0.5));
  Separation best{-infinity};
#pragma nounroll
  for (int i = 0; i < (triesEdges ? 15 : 6) && best.distance < enough; i++) {
    const Linear& sides = i < 3 ? a.linear : b.linear;
    const Vec first = i < 6 ? sides[(i + 1) % 3] : a.linear[i / 3 - 2],
              second = i < 6 ? sides[(i + 2) % 3] : b.linear[i % 3];
    Vec axis = cross(first, second);
    if (i >= 6 && !isAxis(axis, first, second)) continue;
    if (squared(axis) < 1e-200) axis = safeUnit(axis);
    const Vec widths = magnitudes(axis * a.linear) + magnitudes(axis * b.linear);
    const double along = dot(between, axis), length = glm::length(axis);
    const double gap = (std::abs(along) - (widths.x + widths.y + widths.z) / 2) / length;
    if (gap > best.distance) best = {gap, axis / (along < 0 ? -length : length)};
  }
  return best;
}

/// A transformed edge with the normals of its two faces, which are the ends of its arc on the Gauss map.
struct Ridge {
  /// The edge's unit direction. The first normal turns counter-clockwise about it to reach the second.
  Vec along;
  std::array<Vec, 2> normals;

  /// Whether some supporting plane through this edge is parallel to the direction. Errs towards true.
  bool supports(Vec direction) const { return dot(normals[0], direction) * dot(normals[1], direction) <= 1e-12; }
};

[[clang::minsize]] Vector<Ridge> ridgesOf(const Convex& shape, std::span<const Plane> planes) {
  Vector<Ridge> ridges;
  const double handedness = glm::determinant(shape.linear) < 0 ? -1 : 1;
  for (const auto& [ends, sides] : shape.hull->edges) {
    const Vec along = shape.linear * (shape.hull->vertices[ends[1]] - shape.hull->vertices[ends[0]]);
    ridges.push_back({safeUnit(along) * handedness, {planes[sides[0]].normal, planes[sides[1]].normal}});
  }
  return ridges;
}

/// The candidate axes from the ridge and each edge of `shape` that can touch it. Those edges are a stretch of the
/// shape's silhouette as seen along the ridge, found by repeatedly splitting a chord at the support point beyond it.
[[clang::minsize]] Vector<Vec> axesAcross(const Ridge& ridge, const Convex& shape, double roundoff) {
  struct End {
    Vec outward;
    Vec corner;
  };
  const auto endAt = [&](Vec outward) { return End{outward, shape.corner(shape.farthest(outward))}; };
  const auto areInOrder = [&](Vec first, Vec second) { return dot(cross(first, second), ridge.along) > 0; };
  Vector<Vec> axes;
  Vector<End> ahead;
  ahead.push_back(endAt(-ridge.normals[1]));
  for (End from = endAt(-ridge.normals[0]); !ahead.empty();) {
    const End to = ahead.back();
    const Vec chord = to.corner - from.corner, across = cross(chord, ridge.along);
    if (isAxis(across, chord, ridge.along)) {
      const End middle = endAt(unit(across));
      if (areInOrder(from.outward, across) && areInOrder(across, to.outward) &&
          dot(middle.corner - from.corner, middle.outward) > roundoff) {
        ahead.push_back(middle);
        continue;
      }
      axes.push_back(middle.outward);
    }
    from = to;
    ahead.pop_back();
  }
  return axes;
}

}  // namespace

[[gnu::noinline]] Separation gapAlong(const Convex& a, const Convex& b, Vec axis) {
  const Interval ofA = a.along(axis), ofB = b.along(axis);
  return ofB.min - ofA.max >= ofA.min - ofB.max ? Separation{ofB.min - ofA.max, axis}
                                                : Separation{ofA.min - ofB.max, -axis};
}

Separation widestGap(const Convex& a, const Convex& b, bool triesEdges, double enough) {
  if (a.isBox && b.isBox) return widestGapOfBoxes(a, b, triesEdges, enough);
  Separation best{-infinity};
  const auto isEnough = [&](Vec axis) {
    const Separation found = gapAlong(a, b, axis);
    if (found.distance > best.distance) best = found;
    return best.distance >= enough;
  };
  const std::array planes{planesOf(a), planesOf(b)};
  for (const Vector<Plane>& own : planes) {
    for (const Plane& plane : own) {
      if (isEnough(plane.normal)) return best;
    }
  }
  if (!triesEdges) return best;
  // Only edges whose arcs cross on the Gauss map form a face of the Minkowski difference (Gregorius, 2013).
  const Vector<Ridge> ridgesOfA = ridgesOf(a, planes[0]), ridgesOfB = ridgesOf(b, planes[1]);
  const bool searches = static_cast<double>(ridgesOfA.size()) * static_cast<double>(ridgesOfB.size()) > maxEdgePairs;
  const double roundoff = 16 * epsilon * reachOf(b.box());
  for (const Ridge& first : ridgesOfA) {
    if (searches) {
      if (std::ranges::any_of(axesAcross(first, b, roundoff), isEnough)) return best;
      continue;
    }
    for (const Ridge& second : ridgesOfB) {
      if (!first.supports(second.along) || !second.supports(first.along)) continue;
      const Vec across = cross(first.along, second.along);
      if (isAxis(across, first.along, second.along) && isEnough(unit(across))) return best;
    }
  }
  return best;
}

}  // namespace hitmask::dim3
