#pragma once

#include "2d/world/world_query.hpp"

namespace hitmask {

/// Casts a shape that may already overlap some bodies. Against each such body, the cast starts from where the shape
/// would be once pushed out. So the body blocks only motion that deepens the overlap or hits another part of it.
class ShapeCaster {
 public:
  ShapeCaster(WorldQuery& given, const PlacedShape& start);

  std::optional<BodyHit> cast(Vec motion);

 private:
  bool isFlushWith(const PlacedShape& body, Vec onward) const;

  WorldQuery& query;
  PlacedShape shape;
  /// The bodies that the shape overlaps at the start.
  Vector<int> overlapped;
  /// The push out of each overlapped body. If one push frees the shape from all of them, as on a tiled floor, every
  /// entry is that push.
  Vector<Vec> pushes;
  /// The greatest penetration depth at the start.
  double depth = 0;
};

}  // namespace hitmask
