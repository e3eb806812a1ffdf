#pragma once

#include "shared/character/pusher.hpp"
#include "shared/character/separate.hpp"
#include "wasm/worlds.hpp"

/// The bindings for characters, which are the same in 2D and 3D. Each takes a query whose mover is the body to move.
namespace hitmask::bindings {

template <class Space>
[[gnu::noinline]] void shiftBody(typename Space::Bodies& bodies, int index, typename Space::Vec by) {
  typename Space::Pose pose = Space::poseOf(bodies, index);
  pose.position += by;
  if (!Space::setPose(bodies, index, pose)) unwindCall(Status::placementOutOfRange);
}

/// Takes a MoveRequest, and gives a MoveReply. Lists the hits, and then the ground, wall and ceiling if it has them.
template <class Space>
int moveCharacter(const typename Space::Query& query, int index) {
  using Vec = typename Space::Vec;
  const auto asked = request<MoveRequestOf<Vec>>();
  Gait gait{asked.gait.walks != 0, asked.gait.stepHeight, asked.gait.snap};
  gait.smoothsPixels = asked.gait.maxSlope >= 0;
  if (gait.smoothsPixels) gait.maxSlope = asked.gait.maxSlope;
  Obstacles<Space> obstacles(query, query.bodies.placed(index), safeUnit(asked.up));
  obstacles.ignoresOneWay = asked.gait.dropsThrough != 0;
  const double reach = glm::length(asked.motion) + gait.stepHeight + gait.snap + 2 * obstacles.hair;
  obstacles.query.focusOn(obstacles.box.grown(Vec(reach)));
  Mover<Space> mover(obstacles, gait);
  mover.slide(asked.motion);
  const auto ground = mover.settle(asked.motion);

  for (const auto& named : {ground, mover.wall, mover.ceiling}) {
    if (named) mover.hits.push_back(*named);
  }
  const int length = replyHits<typename Space::BodyHit>(mover.hits);
  shiftBody<Space>(query.bodies, index, mover.moved);
  const auto flag = [](const auto& hit) { return hit ? 1.0 : 0.0; };
  reply(MoveReplyOf<Vec>{mover.moved, {flag(ground), flag(mover.wall), flag(mover.ceiling)}});
  return length;
}

/// Gives a SeparateReply.
template <class Space>
[[clang::minsize]] int separateCharacter(const typename Space::Query& query, int index, double maxDistance) {
  using Vec = typename Space::Vec;
  Obstacles<Space> obstacles(query, query.bodies.placed(index), safeUnit(Vec(0)));
  const std::optional<Vec> way = findWayOut(obstacles, maxDistance);
  if (way) shiftBody<Space>(query.bodies, index, *way);
  reply(SeparateReplyOf<Vec>{way.value_or(Vec(0)), way ? 0.0 : 1.0});
  return 0;
}

/// Lists a FateRecord for each body near the platform. If this fails, JavaScript calls undoPush().
template <class Space>
[[clang::minsize]] int pushPlatform(const typename Space::Query& query, int index, const typename Space::Travel& travel,
                                    typename Space::Vec up) {
  Vector<double> list;
  for (const auto& fate : Pusher<Space>(query, index, safeUnit(up)).push(travel)) {
    append(list, FateRecord{static_cast<double>(fate.index), fate.isCarried ? 1.0 : 0.0,
                            fate.isPushed && !fate.isCarried ? 1.0 : 0.0, fate.isCrushed ? 1.0 : 0.0});
  }
  Pusher<Space>::finish(query.bodies, false);
  return replyList(std::move(list));
}

template <class Space, class World>
[[clang::minsize]] int undoPush(int handle) {
  Pusher<Space>::finish(objectAt<World>(handle).bodies, true);
  return code(Status::ok);
}

}  // namespace hitmask::bindings
