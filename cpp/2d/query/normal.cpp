#include "2d/query/normal.hpp"

#include "2d/query/flatten.hpp"
#include "2d/query/nearest.hpp"

namespace hitmask {
namespace {

/// Integrates the normals of edges within the unit disc, weighted by (1 - r^2)^2. That fades out smoothly, so a pixel
/// that enters the disc makes no jump. An edge that two pieces share is added once each way, and cancels.
class NormalSum {
 public:
  /// The ring must run clockwise on a canvas.
  void addRing(std::span<const Vec> ring, double radius) {
    Vec from = ring.back();
    for (const Vec to : ring) addEdge(std::exchange(from, to) / radius, to / radius);
  }

  std::optional<Vec> direction() const {
    return largest(sum) > 1e-7 * weight ? std::optional(unit(sum)) : std::nullopt;
  }

 private:
  void addEdge(Vec from, Vec to) {
    if (from == to) return;
    const Vec along = safeUnit(to - from);
    const double height = cross(along, from), chordSquared = 1 - height * height;
    if (chordSquared <= 0) return;
    const double halfChord = std::sqrt(chordSquared);
    const auto integralTo = [&](Vec end) {
      const double s = std::clamp(glm::dot(end, along), -halfChord, halfChord), square = s * s;
      return s * (chordSquared * chordSquared - square * (2 * chordSquared / 3 - square / 5));
    };
    const double own = integralTo(to) - integralTo(from);
    sum -= perpendicular(along) * own;
    weight += own;
  }

  Vec sum{0};
  double weight = 0;
};

}  // namespace

std::optional<Vec> averageNormal(const PlacedShape& shape, Vec point, double radius) {
  Rings rings;
  flatten(shape, point, {Vec(-radius), Vec(radius)}, flatteningShare * radius, false, rings);
  if (rings.points.empty()) {
    const std::optional<Nearest> found = nearest(shape, {Shape(), Placement::shift(point)}, point);
    return found && found->distance > 0 && found->distance < radius ? std::optional(found->normal) : std::nullopt;
  }
  NormalSum normals;
  if (const ShapeView view(shape, point); view.isCompound() || view.family == ShapeView::Family::polyline) {
    // These pieces may overlap.
    for (const Trapezoid& piece : trapezoidsOf(rings, {FillRule::nonZero})) normals.addRing(piece.corners(), radius);
  } else {
    for (int ring = 0; ring < rings.count(); ring++) normals.addRing(rings[ring], radius);
  }
  return normals.direction();
}

}  // namespace hitmask
