#include <emscripten/bind.h>

#include "3d/narrowphase/pair_cache.hpp"
#include "wasm/3d/operands.hpp"

/// Making and freeing what has a handle.
namespace hitmask::bindings {
namespace {

using dim3::compounds;

constexpr int ok = code(Status::ok);

/// Of the points in the list. Replies with the bytes that it holds.
int prepareHull() {
  dim3::Hull hull(listedPoints());
  replyList({});
  reply({static_cast<double>(hull.bytes())});
  return store::add(dim3::hulls, std::move(hull));
}

/// The list holds the vertices, and then three indices for each triangle. `solid` is 0, 1, or -1 for if it is closed.
/// Replies with whether it is solid.
int createMesh(int vertexCount, int solid) {
  const std::span<const Vec3> all = listedPoints();
  Vector<Vec3> vertices(all.begin(), all.begin() + vertexCount);
  Vector<dim3::Triangle> triangles;
  triangles.reserve(all.size() - vertexCount);
  for (const glm::ivec3 corners : all.subspan(vertexCount)) triangles.push_back({corners.x, corners.y, corners.z});
  replyList({});
  dim3::Mesh mesh(std::move(vertices), std::move(triangles), solid < 0 ? std::nullopt : std::optional(solid != 0));
  reply({mesh.isSolid ? 1.0 : 0.0});
  return store::add(dim3::meshes, std::move(mesh));
}

int startCompound() {
  return store::add(compounds, dim3::Compound());
}

/// Adds the first operand. Replies with the matrix of the poses within its outermost one.
int addChild(int handle) {
  store::get(compounds, handle).add(operand(0));
  const auto [linear, offset, anchor, determinant] = innerPlacement();
  const std::array columns{linear[0], linear[1], determinant == 0 ? Vec3(0) : linear[2], anchor + offset};
  for (int i = 0; i < 12; i++) results[i] = columns[i / 3][i % 3];
  return ok;
}

int finishCompound(int handle) {
  store::get(compounds, handle).finish();
  return ok;
}

/// Gives a child the first operand's placement.
int placeChild(int handle, int index) {
  store::get(compounds, handle).place(index, operand(0).placement);
  return ok;
}

int releaseShape(int kind, int handle) {
  dim3::releaseData({static_cast<dim3::Kind>(kind), handle});
  return ok;
}

int createPairCache() {
  return store::add(objects, Object::make<dim3::PairCache>());
}

int kindOfOperand(int index) {
  return static_cast<int>(operand(index & 1).shape.kind);
}

}  // namespace

EMSCRIPTEN_BINDINGS(shapes) {
  using emscripten::function;
  function("prepareHull", &prepareHull);
  function("createMesh", &createMesh);
  function("startCompound", &startCompound);
  function("addChild", &addChild);
  function("finishCompound", &finishCompound);
  function("placeChild", &placeChild);
  function("releaseShape", &releaseShape);
  function("createPairCache", &createPairCache);
  function("kindOfOperand", &kindOfOperand);
}

}  // namespace hitmask::bindings
