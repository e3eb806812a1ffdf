#include <emscripten/bind.h>

#include "2d/geometry/curves.hpp"
#include "2d/geometry/join.hpp"
#include "2d/query/convex_pair.hpp"
#include "wasm/2d/operands.hpp"

/// Making and freeing the shapes that have a handle, other than masks.
namespace hitmask::bindings {
namespace {

constexpr int ok = code(Status::ok);

// These two take their points from the list, return a handle, and reply with the bytes of memory that the shape takes.
int preparePolygon() {
  Polygon polygon(takeRings());
  reply(static_cast<double>(polygon.bytes()));
  return store::add(store::polygons, std::move(polygon));
}

int preparePolyline() {
  Polyline polyline(takeRings().points);
  reply(static_cast<double>(polyline.bytes()));
  return store::add(store::polylines, std::move(polyline));
}

/// Replaces the rings in the list by what joinParts() makes of them.
int listJoinedParts(bool isNonZero) {
  return replyRings(joinParts(takeRings(), isNonZero ? FillRule::nonZero : FillRule::evenOdd));
}

/// Replaces the path commands in the list by rings that fill the path by the even-odd rule.
int listPathRings(bool isNonZero, double tolerance) {
  const Rings rings = flattenPath(takeList(), tolerance);
  if (rings.count() == 0) return code(Status::noInside);
  const Rings joined = isNonZero ? joinParts(rings, FillRule::nonZero) : Rings();
  return replyRings(joined.count() > 0 ? joined : rings);
}

int startCompound() {
  return store::add(store::compounds, Compound());
}

/// Adds the first operand to the compound.
int addChild(int handle) {
  store::get(store::compounds, handle).add(operand(0));
  return ok;
}

int finishCompound(int handle) {
  store::get(store::compounds, handle).finish();
  return ok;
}

/// Gives a child the first operand's placement.
int placeChild(int handle, int index) {
  Compound& compound = store::get(store::compounds, handle);
  if (index < 0 || index >= std::ssize(compound.children())) return code(Status::badArgument);
  compound.place(index, operand(0).placement);
  return ok;
}

int releaseShape(int kind, int handle) {
  releaseData({static_cast<Kind>(kind), handle});
  return ok;
}

int isOperandConvex(int index) {
  return isConvex(operand(index & 1).shape) ? 1 : 0;
}

}  // namespace

EMSCRIPTEN_BINDINGS(shapes) {
  using emscripten::function;
  function("preparePolygon", &preparePolygon);
  function("preparePolyline", &preparePolyline);
  function("listJoinedParts", &listJoinedParts);
  function("listPathRings", &listPathRings);
  function("startCompound", &startCompound);
  function("addChild", &addChild);
  function("finishCompound", &finishCompound);
  function("placeChild", &placeChild);
  function("releaseShape", &releaseShape);
  function("isOperandConvex", &isOperandConvex);
}

}  // namespace hitmask::bindings
