#pragma once

#include "2d/query/bounds.hpp"
#include "2d/query/contact.hpp"
#include "2d/query/linear_cast.hpp"
#include "2d/query/one_way_cast.hpp"
#include "2d/shape/compound.hpp"
#include "2d/world/world_query.hpp"
#include "shared/character/footing.hpp"

namespace hitmask {

/// What the code in shared/character/ needs of a dimension. 3d/world/space.hpp is its twin.
struct Space {
  using Vec = hitmask::Vec;
  using Box = hitmask::Box;
  using PlacedShape = hitmask::PlacedShape;
  using Travel = hitmask::Travel;
  using Bodies = hitmask::Bodies;
  using BodyHit = hitmask::BodyHit;
  using Query = BodyQuery<Bodies, PlacedShape, Hit>;

  struct Pose {
    Vec position;
    double rotation;
  };

  static Pose poseOf(const Bodies& bodies, int index) { return {bodies[index].position, bodies[index].rotation}; }
  /// Returns false, and changes nothing, if the pose is out of range.
  static bool setPose(Bodies& bodies, int index, const Pose& pose);
  static double angleOf(const Travel& travel) { return std::abs(travel.turn); }
  /// The pose after that share of the travel.
  static Pose advanced(const Pose& pose, const Travel& travel, double share) {
    return {pose.position + travel.shift * share, pose.rotation + travel.turn * share};
  }

  static bool isOneWay(const Bodies& bodies, int index) { return bodies.settingsOf(index).isOneWay; }

  /// The last moment before a mover overlaps a body that it does not overlap now.
  static std::optional<Hit> cast(const PlacedShape& body, const PlacedShape& mover, Vec motion) {
    return slideToOverlap(body, mover, motion, CornerNormal::ofFace);
  }
  static std::optional<Hit> castAtOneWay(const PlacedShape& body, const PlacedShape& mover, Vec motion, Vec up) {
    return slideToLand(body, mover, motion, up);
  }
  /// `first`, unless the mover has no width and enters a seam between two bodies sooner. It overlaps neither there.
  static std::optional<BodyHit> orSeam(const std::optional<BodyHit>& first, Obstacles<Space>& obstacles,
                                       const PlacedShape& mover, Vec motion);

  static PixelSurface<Vec> pixelsAt(const Bodies& bodies, const BodyHit& met);
  static double lowestOf(const PlacedShape& shape, Vec up) { return hitmask::lowestOf(shape, up); }
  /// Makes `shape` a new and empty compound.
  static Compound& makeCompound(Shape& shape);
};

}  // namespace hitmask
