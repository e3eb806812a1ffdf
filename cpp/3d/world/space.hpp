#pragma once

#include "3d/query/bounds.hpp"
#include "3d/query/contact.hpp"
#include "3d/world/world_query.hpp"
#include "shared/character/footing.hpp"

namespace hitmask::dim3 {

/// What the code in shared/character/ needs of 3D. Its twin, 2d/world/space.hpp, explains each member.
struct Space {
  using Vec = dim3::Vec;
  using Box = dim3::Box;
  using PlacedShape = dim3::PlacedShape;
  using Travel = dim3::Travel;
  using Bodies = dim3::Bodies;
  using BodyHit = dim3::BodyHit;
  using Query = BodyQuery<Bodies, PlacedShape, Hit>;

  struct Pose {
    Vec position;
    Quaternion turn;
  };

  static Pose poseOf(const Bodies& bodies, int index) { return {bodies[index].position, bodies[index].turn}; }
  static bool setPose(Bodies& bodies, int index, const Pose& pose) {
    if (!(largest(pose.position) <= maxCoordinate)) return false;
    bodies.setPose(index, pose.position, pose.turn);
    return true;
  }
  static double angleOf(const Travel& travel) { return glm::length(travel.turn); }
  static Pose advanced(const Pose& pose, const Travel& travel, double share) {
    return {pose.position + travel.shift * share,
            travel.isTurning() ? quaternionOf(travel.rotationAt(share) * rotationBy(pose.turn)) : pose.turn};
  }

  static std::optional<Hit> cast(const PlacedShape& body, const PlacedShape& mover, Vec motion) {
    return slide(mover, motion, body);
  }
  static double lowestOf(const PlacedShape& shape, Vec up) {
    return projectionOf(shape, up, shape.placement.anchor).min;
  }
  static Compound& makeCompound(Shape& shape) {
    shape = {Kind::compound, store::add(compounds, Compound())};
    return store::get(compounds, shape.handle);
  }

  // 3D has no one-way bodies or pixels, and does not look for seams.
  static bool isOneWay(const Bodies&, int) { return false; }
  static std::optional<Hit> castAtOneWay(const PlacedShape&, const PlacedShape&, Vec, Vec) { return std::nullopt; }
  static PixelSurface<Vec> pixelsAt(const Bodies&, const BodyHit&) { return {}; }
  static std::optional<BodyHit> orSeam(const std::optional<BodyHit>& first, Obstacles<Space>&, const PlacedShape&,
                                       Vec) {
    return first;
  }
};

}  // namespace hitmask::dim3
