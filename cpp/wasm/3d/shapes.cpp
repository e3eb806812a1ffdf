#include <emscripten/bind.h>

#include "3d/narrowphase/pair_cache.hpp"
#include "wasm/3d/operands.hpp"

/// Making and freeing hulls, meshes, compounds and pair caches.
namespace hitmask::dim3::bindings {
namespace {

constexpr int ok = code(Status::ok);

/// Makes the hull of the points in the list. Replies with the bytes of memory that it takes.
int prepareHull() {
  Hull hull(listedPoints());
  replyList({});
  reply(static_cast<double>(hull.bytes()));
  return store::add(hulls, std::move(hull));
}

/// The list holds the vertices, and then three indices for each triangle. Replies with whether the mesh is solid.
int createMesh(int vertexCount, int solidity) {
  const std::span<const Vec> all = listedPoints();
  Vector<Vec> vertices(all.begin(), all.begin() + vertexCount);
  Vector<Triangle> triangles;
  triangles.reserve(all.size() - vertexCount);
  for (const glm::ivec3 corners : all.subspan(vertexCount)) triangles.push_back({corners.x, corners.y, corners.z});
  replyList({});
  const auto asked = static_cast<Solidity>(solidity);
  Mesh mesh(std::move(vertices), std::move(triangles),
            asked == Solidity::solidIfClosed ? std::nullopt : std::optional(asked == Solidity::solid));
  reply(mesh.isSolid ? 1.0 : 0.0);
  return store::add(meshes, std::move(mesh));
}

int startCompound() {
  return store::add(compounds, Compound());
}

/// Adds the first operand to the compound. Replies with the matrix of the child's poses inside its outermost one, which
/// `setPose` must keep.
int addChild(int handle) {
  store::get(compounds, handle).add(operand(0));
  const auto [linear, offset, anchor, determinant] = innerPlacement();
  return reply(MatrixNumbers{{linear[0], linear[1], determinant == 0 ? Vec(0) : linear[2]}, anchor + offset});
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
  releaseData({static_cast<Kind>(kind), handle});
  return ok;
}

int createPairCache() {
  return store::add(objects, Object::make<PairCache>());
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

}  // namespace hitmask::dim3::bindings
