#include "2d/query/volume.hpp"

#include "2d/query/area.hpp"
#include "shared/planar/circle.hpp"

namespace hitmask {

Shape rectShapeAlong(Vec axis, const Envelope& envelope) {
  while (axis.x < std::abs(axis.y)) axis = perpendicular(axis);
  if (axis.y == 0) return Shape::upright(boxAround(envelope.hull).grown(Vec(envelope.radius)));
  const double rotation = std::atan2(axis.y, axis.x);
  const OrientedRect rect = rectAlong(toVec(direction(rotation)), envelope);
  const Vec corner = rect.centre - rect.size / 2.0;
  return {Kind::rect, 0, {corner.x, corner.y, rect.size.x, rect.size.y, rotation}};
}

Shape volumeAround(const Envelope& envelope, Volume volume) {
  if (volume == Volume::round) {
    const auto [centre, radius] = smallestCircle(envelope);
    return {Kind::circle, 0, {centre.x, centre.y, radius}};
  }
  Shape best = rectShapeAlong(volume == Volume::oriented ? flushAxes(envelope).leastArea : Vec(1, 0), envelope);
  if (volume != Volume::best) return best;
  for (const Volume other : {Volume::round, Volume::oriented}) {
    const Shape tried = volumeAround(envelope, other);
    if (area({tried}) < area({best}) * (1 - 1e-12)) best = tried;
  }
  return best;
}

}  // namespace hitmask
