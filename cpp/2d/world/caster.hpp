#pragma once

#include "2d/world/world_query.hpp"

namespace hitmask {

/// Casts a shape that may already overlap some bodies. Against each of those it is cast from where it would be once
/// pushed out, so that the body blocks only what deepens the overlap, and its other parts still block.
class Caster {
 public:
  Caster(WorldQuery& given, const PlacedShape& start);

  std::optional<BodyHit> cast(Vec motion);

 private:
  bool isFlushWith(const PlacedShape& body, Vec onward) const;

  WorldQuery& query;
  PlacedShape shape;
  Vector<int> sunkIn;
  /// Out of each of those. If one push frees it of all, as on a floor of tiles, each is that.
  Vector<Vec> pushes;
  double depth = 0;
};

}  // namespace hitmask
