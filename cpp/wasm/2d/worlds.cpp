#include <emscripten/bind.h>

#include "2d/world/debug_view.hpp"
#include "2d/world/separate.hpp"
#include "2d/world/walk.hpp"
#include "wasm/2d/operands.hpp"
#include "wasm/worlds.hpp"

/// Worlds. A query takes the indices of the bodies to exclude from the list, and leaves there what it found: body
/// indices, or a BodyHitRecord for each hit.
namespace hitmask::bindings {
namespace {

[[gnu::noinline]] WorldQuery queryOf(int handle, int collidesWith, int excludedCount, int mover = -1) {
  return {worldAt<World>(handle).bodies,
          {static_cast<std::uint32_t>(collidesWith), listed().first(excludedCount), mover}};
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

[[gnu::noinline]] int replyIndices(const Vector<int>& indices) {
  return replyList({indices.begin(), indices.end()});
}

[[gnu::noinline]] int replyHits(std::span<const BodyHit> hits) {
  Vector<double> numbers;
  for (const auto& [body, hit] : hits)
    append(numbers, BodyHitRecord{static_cast<double>(body), hit.time, hit.point, hit.normal});
  return replyList(std::move(numbers));
}

int replyHit(const std::optional<BodyHit>& hit) {
  return hit ? replyHits({&*hit, 1}) : 0;
}

int queryBodies(int handle, int collidesWith, int excluded) {
  return replyIndices(queryOf(handle, collidesWith, excluded).overlapping(operand(0)));
}

int pickBodies(int handle, int collidesWith, int excluded, double x, double y) {
  return replyIndices(queryOf(handle, collidesWith, excluded).containing({x, y}));
}

int findNearestBody(int handle, int collidesWith, int excluded, double x, double y, double maxDistance) {
  return replyHit(queryOf(handle, collidesWith, excluded).nearest({x, y}, maxDistance));
}

int castRayAtBodies(int handle, int collidesWith, int excluded, bool wantsAll) {
  const auto [origin, direction, maxDistance] = request<RayRequest>();
  return replyHits(queryOf(handle, collidesWith, excluded).raycast(origin, direction, maxDistance, wantsAll));
}

int sweepOperandAtBodies(int handle, int collidesWith, int excluded, double dx, double dy, double turn) {
  return replyHit(queryOf(handle, collidesWith, excluded).sweep(operand(0), {{dx, dy}, turn}));
}

/// Moves the body, and replies with that move.
void shift(Bodies& bodies, int index, Vec by) {
  const Vec position = bodies[index].position + by;
  if (!(largest(position) <= maxCoordinate)) unwindCall(Status::placementOutOfRange);
  if (std::exchange(bodies[index].position, position) != position) bodies.noteMove(index);
  reply(by);
}

int moveBody(int handle, int collidesWith, int excluded, int index, double dx, double dy, double stepHeight) {
  WorldQuery query = queryOf(handle, collidesWith, excluded, index);
  const Walk done = walk(query, query.bodies.placed(index), {dx, dy}, stepHeight);
  const int length = replyHits(done.hits);
  shift(query.bodies, index, done.moved);
  return length;
}

int separateBody(int handle, int collidesWith, int excluded, int index) {
  WorldQuery query = queryOf(handle, collidesWith, excluded, index);
  shift(query.bodies, index, pushOut(query, query.bodies.placed(index)));
  return 0;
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
  function("sweepOperandAtBodies", &sweepOperandAtBodies);
  function("moveBody", &moveBody);
  function("separateBody", &separateBody);
  function("listOverlay", &listOverlay);
}

}  // namespace hitmask::bindings
