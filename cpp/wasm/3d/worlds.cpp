#include <emscripten/bind.h>

#include "3d/world/world.hpp"
#include "3d/world/world_query.hpp"
#include "wasm/3d/operands.hpp"
#include "wasm/worlds.hpp"

/// Worlds. A query takes the indices of the bodies to exclude from the list, and leaves there what it found: body
/// indices, or a BodyHitRecord for each hit.
namespace hitmask::dim3::bindings {
namespace {

WorldQuery queryOf(int handle, int collidesWith, int excludedCount) {
  return {worldAt<World>(handle).bodies, static_cast<std::uint32_t>(collidesWith), listed().first(excludedCount)};
}

int createWorld(int broadPhase, int bounds, int maxPairs) {
  return addWorld<World>(static_cast<BroadPhase>(broadPhase) == BroadPhase::tree, static_cast<Bounds>(bounds),
                         maxPairs);
}

Settings settingsOf(const BodyRequest& asked) {
  return {.scale = asked.scale,
          .filter = {static_cast<std::uint32_t>(asked.category), static_cast<std::uint32_t>(asked.collidesWith)},
          .isStatic = asked.isStatic != 0};
}

/// Takes a BodyRequest, with the shape as the first operand. Returns the index, and replies with the Body's address.
int addBody(int handle) {
  Bodies& bodies = worldToChange<World>(handle).bodies;
  const auto asked = request<BodyRequest>();
  const int index = bodies.add(operand(0), asked.position, asked.quaternion, settingsOf(asked));
  reply(address(&bodies[index]));
  return index;
}

/// Takes a BodyRequest, and if told to, the first operand as the body's new shape.
int changeBody(int handle, int index, bool takesShape) {
  Bodies& bodies = worldToChange<World>(handle).bodies;
  const PlacedShape shape = takesShape ? operand(0) : bodies.details[index].given;
  bodies.change(index, shape, settingsOf(request<BodyRequest>()));
  return code(Status::ok);
}

/// The list holds the positions and then the quaternions. Returns 0 if one is not valid.
int setPoses(int handle, int positionsLength, int turnsLength) {
  const bool isDone =
      worldToChange<World>(handle).bodies.setPoses(listed().first(positionsLength), listed().last(turnsLength));
  replyList({});
  return isDone ? 1 : 0;
}

[[gnu::noinline]] int replyHits(const Vector<BodyHit>& hits) {
  Vector<double> list;
  for (const auto& [body, hit] : hits)
    append(list, BodyHitRecord{static_cast<double>(body), hit.time, hit.point, hit.normal});
  return replyList(std::move(list));
}

int queryBodies(int handle, int collidesWith, int excluded) {
  Vector<double> list;
  for (const BodyHit& hit : queryOf(handle, collidesWith, excluded).overlapping(operand(0))) list.push_back(hit.body);
  return replyList(std::move(list));
}

int castRayAtBodies(int handle, int collidesWith, int excluded, bool wantsAll) {
  const auto [origin, direction, maxDistance] = request<RayRequest>();
  return replyHits(queryOf(handle, collidesWith, excluded).raycast(origin, direction, maxDistance, wantsAll));
}

int sweepOperandAtBodies(int handle, int collidesWith, int excluded) {
  const auto [shift, rotation] = request<MotionNumbers>();
  return replyHits(queryOf(handle, collidesWith, excluded).sweep(operand(0), {shift, rotation}));
}

}  // namespace

EMSCRIPTEN_BINDINGS(worlds) {
  using emscripten::function;
  function("createWorld", &createWorld);
  function("addBody", &addBody);
  function("changeBody", &changeBody);
  function("removeBody", &removeBody<World>);
  function("setPoses", &setPoses);
  function("detectPairs", &detectPairs<World>);
  function("queryBodies", &queryBodies);
  function("castRayAtBodies", &castRayAtBodies);
  function("sweepOperandAtBodies", &sweepOperandAtBodies);
}

}  // namespace hitmask::dim3::bindings
