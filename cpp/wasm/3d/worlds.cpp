#include <emscripten/bind.h>

#include "3d/world/space.hpp"
#include "3d/world/world.hpp"
#include "wasm/3d/operands.hpp"
#include "wasm/characters.hpp"

/// Worlds. A query takes the indices of the bodies to exclude from the list, and leaves there what it found: body
/// indices, or a BodyHitRecord for each hit.
namespace hitmask::dim3::bindings {
namespace {

[[gnu::noinline]] WorldQuery queryOf(int handle, int collidesWith, int excluded, bool triggers, int mover = -1) {
  return {worldAt<World>(handle).bodies, filterOf(collidesWith, excluded, triggers, mover)};
}

int createWorld(int broadPhase, int bounds, int maxPairs) {
  return addWorld<World>(static_cast<BroadPhase>(broadPhase) == BroadPhase::tree, static_cast<Bounds>(bounds),
                         maxPairs);
}

Settings settingsOf(const BodyRequest& asked) {
  return {.scale = asked.scale,
          .filter = {static_cast<std::uint32_t>(asked.category), static_cast<std::uint32_t>(asked.collidesWith)},
          .isStatic = asked.isStatic != 0,
          .isTrigger = asked.isTrigger != 0,
          .isEnabled = asked.isEnabled != 0};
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

int queryBodies(int handle, int collidesWith, int excluded, bool triggers) {
  return replyIndices(queryOf(handle, collidesWith, excluded, triggers).overlapping(operand(0)));
}

int castRayAtBodies(int handle, int collidesWith, int excluded, bool triggers, bool wantsAll) {
  return replyHits<BodyHit>(queryOf(handle, collidesWith, excluded, triggers).castRay(request<RayRequest>(), wantsAll));
}

int sweepOperandAtBodies(int handle, int collidesWith, int excluded, bool triggers) {
  const auto [shift, rotation] = request<MotionNumbers>();
  return replyHit(queryOf(handle, collidesWith, excluded, triggers).sweep(operand(0), {shift, rotation}));
}

int moveBody(int handle, int collidesWith, int excluded, bool triggers, int index) {
  return moveCharacter<Space>(queryOf(handle, collidesWith, excluded, triggers, index), index);
}

int separateBody(int handle, int collidesWith, int excluded, bool triggers, int index, double maxDistance) {
  return separateCharacter<Space>(queryOf(handle, collidesWith, excluded, triggers, index), index, maxDistance);
}

int pushBody(int handle, int collidesWith, int excluded, bool triggers, int index) {
  const auto [shift, rotation, up] = request<PushRequest>();
  return pushPlatform<Space>(queryOf(handle, collidesWith, excluded, triggers, index), index, {shift, rotation}, up);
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
  function("moveBody", &moveBody);
  function("separateBody", &separateBody);
  function("pushBody", &pushBody);
  function("undoPush", &undoPush<Space, World>);
}

}  // namespace hitmask::dim3::bindings
