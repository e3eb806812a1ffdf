#include <emscripten/bind.h>

#include "3d/query/contact.hpp"
#include "3d/query/convex_pair.hpp"
#include "3d/query/nearest.hpp"
#include "3d/query/overlap.hpp"
#include "3d/query/sweep.hpp"
#include "3d/query/volume.hpp"
#include "wasm/3d/operands.hpp"

/// Queries on the staged operands.
namespace hitmask::bindings {
namespace {

int measureVolume() {
  return reply({volume(operand(0))});
}

int measureOverlap() {
  const Vector<Vec3> corners = intersection(operand(0), operand(1));
  return reply({corners.empty() ? 0 : dim3::Hull(corners).volume});
}

int containsPoint(double x, double y, double z) {
  return contains(operand(0), {x, y, z}) ? 1 : 0;
}

int findContact(int usesSat) {
  const std::optional<dim3::Contact> found = contact(operand(0), operand(1), usesSat != 0);
  return found ? replyWith(found->depth, found->point, found->normal) : 0;
}

int findNearest() {
  const dim3::PlacedShape a = operand(0);
  const std::optional<dim3::Nearest> found = nearest(a, operand(1));
  return found ? replyWith(found->distance, a.placement.anchor + found->pointA, a.placement.anchor + found->pointB) : 0;
}

int replyHit(const std::optional<dim3::Hit>& hit) {
  return hit ? replyWith(hit->time, hit->point, hit->normal) : 0;
}

int castRay(double x, double y, double z, double dx, double dy, double dz, double maxDistance) {
  return replyHit(raycast(operand(0), {x, y, z}, {dx, dy, dz}, maxDistance));
}

/// The list holds a's move and turn, and then b's. With no samples, a true sweep.
int castOperand(int samples) {
  const std::span<const Vec3> ways = listedPoints();
  return replyHit(sweep(operand(0), {ways[0], ways[1]}, operand(1), {ways[2], ways[3]}, samples));
}

int listIntersection() {
  const dim3::PlacedShape a = operand(0);
  return replyPoints(intersection(a, operand(1)), a.placement.anchor);
}

int findSeparatingAxis() {
  const std::optional<dim3::SeparatingAxis> found = separatingAxis(operand(0), operand(1));
  if (!found) return 0;
  const auto& [axis, a, b] = *found;
  return reply({axis.x, axis.y, axis.z, a.min, a.max, b.min, b.max});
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
  function("castOperand", &castOperand);
  function("listIntersection", &listIntersection);
  function("findSeparatingAxis", &findSeparatingAxis);
}

}  // namespace hitmask::bindings
