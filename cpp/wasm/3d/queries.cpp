#include <emscripten/bind.h>

#include "3d/query/contact.hpp"
#include "3d/query/convex_pair.hpp"
#include "3d/query/nearest.hpp"
#include "3d/query/overlap.hpp"
#include "3d/query/sweep.hpp"
#include "3d/query/volume.hpp"
#include "wasm/3d/operands.hpp"

/// Queries on the staged operands. One that may find nothing returns 0 then, and otherwise replies with what it found.
namespace hitmask::dim3::bindings {
namespace {

int measureVolume() {
  return reply(volume(operand(0)));
}

int measureOverlap() {
  const Vector<Vec> corners = intersection(operand(0), operand(1));
  return reply(corners.empty() ? 0 : Hull(corners).volume);
}

int containsPoint(double x, double y, double z) {
  return contains(operand(0), {x, y, z}) ? 1 : 0;
}

int findContact(int method) {
  return replyIfFound(contact(operand(0), operand(1), static_cast<ContactMethod>(method) == ContactMethod::sat));
}

int findNearest() {
  const PlacedShape a = operand(0);
  const Vec origin = a.placement.anchor;
  const std::optional<Nearest> found = nearest(a, operand(1));
  return found ? reply(Nearest{found->distance, origin + found->pointA, origin + found->pointB}) : 0;
}

int castRay() {
  const auto ray = request<RayRequest>();
  std::optional<Hit> hit = ray.isEmpty() ? std::nullopt : raycast(operand(0), ray.start(), ray.direction, ray.length());
  if (hit) hit->time += ray.minDistance;
  return replyIfFound(hit);
}

/// With 0 samples the sweep is continuous.
int sweepOperands(int samples) {
  const auto [mover, target] = request<SweepRequest>();
  return replyIfFound(
      sweep(operand(0), {mover.shift, mover.rotation}, operand(1), {target.shift, target.rotation}, samples));
}

int listIntersection() {
  const PlacedShape a = operand(0);
  return replyPoints(intersection(a, operand(1)), a.placement.anchor);
}

int findSeparatingAxis() {
  return replyIfFound(separatingAxis(operand(0), operand(1)));
}

}  // namespace

EMSCRIPTEN_BINDINGS(queries) {
  using emscripten::function;
  function("measureVolume", &measureVolume);
  function("measureOverlap", &measureOverlap);
  function("containsPoint", &containsPoint);
  function("findContact", &findContact);
  function("findNearest", &findNearest);
  function("castRay", &castRay);
  function("sweepOperands", &sweepOperands);
  function("listIntersection", &listIntersection);
  function("findSeparatingAxis", &findSeparatingAxis);
}

}  // namespace hitmask::dim3::bindings
