#include <emscripten/bind.h>

#include "2d/world/debug_view.hpp"
#include "2d/world/separate.hpp"
#include "2d/world/walk.hpp"
#include "wasm/2d/exchange.hpp"
#include "wasm/worlds.hpp"

/// Worlds. A query finds the indices that its filter excludes in the list, and leaves its answer there.
namespace hitmask::bindings {
namespace {

[[gnu::noinline]] WorldQuery queryOf(int handle, int collidesWith, int excludedCount, int mover = -1) {
  return {worldAt<World>(handle).bodies,
          {static_cast<std::uint32_t>(collidesWith), listed().first(excludedCount), mover}};
}

int createWorld(int index, int bounds, int maxPairs) {
  return addWorld<World>(static_cast<IndexKind>(index), static_cast<Bounds>(bounds), maxPairs);
}

/// Changes a body, or with an index of -1 adds one. Bits 0 to 2 of the flags are its settings; bit 3 tells it to take
/// the first operand as its shape. Returns its index, and replies with its address.
int shapeBody(int handle, int index, int flags, int category, int collidesWith, int interval, double x, double y,
              double rotation, double scaleX, double scaleY, double pivotX, double pivotY) {
  Bodies& bodies = worldToChange<World>(handle).bodies;
  const Settings settings{{scaleX, scaleY},
                          {pivotX, pivotY},
                          static_cast<std::uint32_t>(category),
                          static_cast<std::uint32_t>(collidesWith),
                          interval,
                          (flags & 1) != 0,
                          (flags & 2) != 0,
                          (flags & 4) != 0};
  const bool takesShape = (flags & 8) != 0;
  const PlacedShape shape = takesShape ? operand(0) : PlacedShape();
  if (index < 0) {
    index = bodies.add(shape, {x, y}, rotation, settings);
  } else {
    bodies.change(index, takesShape ? &shape : nullptr, settings);
  }
  reply({address(&bodies[index])});
  return index;
}

/// The list holds the three columns in turn. Returns 0 if a number is out of range.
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
  for (const auto& [body, hit] : hits) {
    for (const double number :
         {static_cast<double>(body), hit.time, hit.point.x, hit.point.y, hit.normal.x, hit.normal.y}) {
      numbers.push_back(number + 0);
    }
  }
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

int castRayAtBodies(int handle, int collidesWith, int excluded, double x, double y, double dx, double dy,
                    double maxDistance, int wantsAll) {
  return replyHits(queryOf(handle, collidesWith, excluded).raycast({x, y}, {dx, dy}, maxDistance, wantsAll != 0));
}

int castOperandAtBodies(int handle, int collidesWith, int excluded, double dx, double dy, double turn) {
  return replyHit(queryOf(handle, collidesWith, excluded).sweep(operand(0), {{dx, dy}, turn}));
}

/// Replies with the move.
void shift(Bodies& bodies, int index, Vec by) {
  const Vec position = bodies[index].position + by;
  if (!(largest(position) <= maxCoordinate)) unwindCall(Status::placementOutOfRange);
  if (std::exchange(bodies[index].position, position) != position) bodies.noteMove(index);
  reply({by.x, by.y});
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
  function("shapeBody", &shapeBody);
  function("removeBody", &removeBody<World>);
  function("setPoses", &setPoses);
  function("detectPairs", &detectPairs<World>);
  function("queryBodies", &queryBodies);
  function("pickBodies", &pickBodies);
  function("findNearestBody", &findNearestBody);
  function("castRayAtBodies", &castRayAtBodies);
  function("castOperandAtBodies", &castOperandAtBodies);
  function("moveBody", &moveBody);
  function("separateBody", &separateBody);
  function("listOverlay", &listOverlay);
}

}  // namespace hitmask::bindings
