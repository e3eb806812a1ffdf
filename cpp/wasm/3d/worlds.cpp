#include <emscripten/bind.h>

#include "3d/world/world.hpp"
#include "3d/world/world_query.hpp"
#include "wasm/3d/operands.hpp"
#include "wasm/worlds.hpp"

/// Worlds, as in 2D. A query finds the indices that its filter excludes in the list, and leaves its hits there.
namespace hitmask::bindings {
namespace {

using dim3::World;

dim3::WorldQuery queryOf(int handle, int collidesWith, int excludedCount) {
  return {worldAt<World>(handle).bodies, static_cast<std::uint32_t>(collidesWith), listed().first(excludedCount)};
}

int createWorld(int index, int bounds, int maxPairs) {
  return addWorld<World>(index == 0, static_cast<dim3::Bounds>(bounds), maxPairs);
}

/// Changes a body, or with an index of -1 adds one. The results hold a position, a quaternion and a scale. Returns its
/// index, and replies with its address.
int shapeBody(int handle, int index, int takesOperand, int isStatic, int category, int collidesWith) {
  const auto& n = results;
  dim3::Bodies& bodies = worldToChange<World>(handle).bodies;
  const dim3::Settings settings{{n[7], n[8], n[9]},
                                static_cast<std::uint32_t>(category),
                                static_cast<std::uint32_t>(collidesWith),
                                isStatic != 0};
  const dim3::PlacedShape shape = takesOperand != 0 ? operand(0) : bodies.forms[index].given;
  if (index < 0) {
    index = bodies.add(shape, {n[0], n[1], n[2]}, {n[3], n[4], n[5], n[6]}, settings);
  } else {
    bodies.change(index, shape, settings);
  }
  reply({address(&bodies[index])});
  return index;
}

/// The list holds the positions and then the quaternions. Returns 0 if one is not valid.
int setPoses(int handle, int positionsLength, int turnsLength) {
  const bool isDone =
      worldToChange<World>(handle).bodies.setPoses(listed().first(positionsLength), listed().last(turnsLength));
  replyList({});
  return isDone ? 1 : 0;
}

/// For each: the body, a time or a distance, a point and a normal.
[[gnu::noinline]] int replyHits(const Vector<dim3::BodyHit>& hits) {
  Vector<double> numbers;
  for (const auto& [body, hit] : hits) {
    const auto& [time, point, normal] = hit;
    for (const double number :
         {static_cast<double>(body), time, point.x, point.y, point.z, normal.x, normal.y, normal.z})
      numbers.push_back(number + 0);
  }
  return replyList(std::move(numbers));
}

int queryBodies(int handle, int collidesWith, int excluded) {
  return replyHits(queryOf(handle, collidesWith, excluded).overlapping(operand(0)));
}

int castRayAtBodies(int handle, int collidesWith, int excluded, double x, double y, double z, double dx, double dy,
                    double dz, double maxDistance, int wantsAll) {
  return replyHits(
      queryOf(handle, collidesWith, excluded).raycast({x, y, z}, {dx, dy, dz}, maxDistance, wantsAll != 0));
}

int castOperandAtBodies(int handle, int collidesWith, int excluded, double dx, double dy, double dz, double turnX,
                        double turnY, double turnZ) {
  return replyHits(queryOf(handle, collidesWith, excluded).sweep(operand(0), {{dx, dy, dz}, {turnX, turnY, turnZ}}));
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
  function("castRayAtBodies", &castRayAtBodies);
  function("castOperandAtBodies", &castOperandAtBodies);
}

}  // namespace hitmask::bindings
