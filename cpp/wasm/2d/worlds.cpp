#include <emscripten/bind.h>

#include "2d/world/debug_view.hpp"
#include "2d/world/space.hpp"
#include "wasm/2d/operands.hpp"
#include "wasm/characters.hpp"

/// Worlds. A query takes the indices of the bodies to exclude from the list, and leaves there what it found: body
/// indices, or a BodyHitRecord for each hit.
namespace hitmask::bindings {
namespace {

[[gnu::noinline]] WorldQuery queryOf(int handle, int collidesWith, int excluded, bool triggers, int mover = -1) {
  return {worldAt<World>(handle).bodies, filterOf(collidesWith, excluded, triggers, mover)};
}

bool isCoordinate(Vec point) {
  return std::abs(point.x) <= maxCoordinate && std::abs(point.y) <= maxCoordinate;
}

int createWorld(int index, int bounds, int maxPairs) {
  return addWorld<World>(static_cast<IndexKind>(index), static_cast<Bounds>(bounds), maxPairs);
}

Settings settingsOf(const BodyRequest& asked) {
  return {.scale = asked.scale,
          .pivot = asked.pivot,
          .category = static_cast<std::uint32_t>(asked.category),
          .collidesWith = static_cast<std::uint32_t>(asked.collidesWith),
          .interval = static_cast<int>(asked.interval),
          .isStatic = asked.isStatic != 0,
          .isTrigger = asked.isTrigger != 0,
          .isEnabled = asked.isEnabled != 0,
          .isOneWay = asked.isOneWay != 0,
          .isFast = asked.isFast != 0};
}

/// Takes a BodyRequest, with the shape as the first operand. Returns the index, and replies with the Body's address.
int addBody(int handle) {
  Bodies& bodies = worldToChange<World>(handle).bodies;
  const auto asked = request<BodyRequest>();
  const int index = bodies.add(operand(0), asked.position, asked.rotation, settingsOf(asked));
  reply(address(&bodies[index]));
  return index;
}

/// Takes a BodyRequest, and if told to, the first operand as the body's new shape.
int changeBody(int handle, int index, bool takesShape) {
  Bodies& bodies = worldToChange<World>(handle).bodies;
  const PlacedShape shape = takesShape ? operand(0) : PlacedShape();
  bodies.change(index, takesShape ? &shape : nullptr, settingsOf(request<BodyRequest>()));
  return code(Status::ok);
}

/// The list holds all x, then all y, then all rotations. Returns 0 if a number is out of range.
int setPoses(int handle, int xCount, int yCount) {
  const std::span<const double> all = listed();
  const bool isDone = worldAt<World>(handle).bodies.setPoses(
      {all.first(xCount), all.subspan(xCount, yCount), all.subspan(xCount + yCount)});
  replyList({});
  return isDone ? 1 : 0;
}

int queryBodies(int handle, int collidesWith, int excluded, bool triggers) {
  return replyIndices(queryOf(handle, collidesWith, excluded, triggers).overlapping(operand(0)));
}

int pickBodies(int handle, int collidesWith, int excluded, bool triggers, double x, double y) {
  return replyIndices(queryOf(handle, collidesWith, excluded, triggers).containing({x, y}));
}

int findNearestBody(int handle, int collidesWith, int excluded, bool triggers, double x, double y, double maxDistance) {
  return replyHit(queryOf(handle, collidesWith, excluded, triggers).nearest({x, y}, maxDistance));
}

int castRayAtBodies(int handle, int collidesWith, int excluded, bool triggers, bool wantsAll) {
  return replyHits<BodyHit>(queryOf(handle, collidesWith, excluded, triggers).castRay(request<RayRequest>(), wantsAll));
}

/// The rays follow the excluded bodies in the list. Returns 0 if a number is out of range, or a direction is zero.
int castRaysAtBodies(int handle, int collidesWith, int excluded, bool triggers, double minDistance,
                     double maxDistance) {
  const std::span<double> numbers = listed().subspan(excluded);
  const std::span<Vec> rays(reinterpret_cast<Vec*>(numbers.data()), numbers.size() / 2);
  for (std::size_t i = 0; i < rays.size(); i += 2) {
    if (!isCoordinate(rays[i]) || !isCoordinate(rays[i + 1]) || rays[i + 1] == Vec(0)) return replyList({});
  }
  return replyList(queryOf(handle, collidesWith, excluded, triggers).castRays(rays, {minDistance, maxDistance}));
}

int findImpact(int handle, int a, int b) {
  return replyIfFound(worldAt<World>(handle).impact(a, b));
}

int sweepOperandAtBodies(int handle, int collidesWith, int excluded, bool triggers, double dx, double dy, double turn) {
  return replyHit(queryOf(handle, collidesWith, excluded, triggers).sweep(operand(0), {{dx, dy}, turn}));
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

int listOverlay(int handle, int overlay) {
  return replyList(pathOf(worldAt<World>(handle), static_cast<Overlay>(overlay)).numbers);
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
  function("pickBodies", &pickBodies);
  function("findNearestBody", &findNearestBody);
  function("castRayAtBodies", &castRayAtBodies);
  function("castRaysAtBodies", &castRaysAtBodies);
  function("findImpact", &findImpact);
  function("sweepOperandAtBodies", &sweepOperandAtBodies);
  function("moveBody", &moveBody);
  function("separateBody", &separateBody);
  function("pushBody", &pushBody);
  function("undoPush", &undoPush<Space, World>);
  function("listOverlay", &listOverlay);
}

}  // namespace hitmask::bindings
