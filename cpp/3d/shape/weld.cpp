#include "3d/shape/weld.hpp"

#include "base/hash.hpp"
#include "base/sort_key.hpp"
#include "broadphase/pairs.hpp"

namespace hitmask::dim3 {
namespace {

/// As a fraction of the mesh's size: a few float32 rounding errors.
constexpr double seamTolerance = 2e-6;

/// The triangles, with each candidate vertex replaced by an earlier one within the tolerance, if there is one.
Vector<Triangle> mergeVertices(std::span<const Vec> vertices, std::span<const int> candidates, double tolerance,
                               std::span<const Triangle> triangles) {
  // Vertices are sorted along a direction that no mesh is likely to be perpendicular to.
  const Vec slant(0.4561239, 0.3278453, 0.2160308), origin = vertices[0];
  Vector<SortKey> order, kept;
  order.reserve(candidates.size());
  kept.reserve(candidates.size());
  for (const int vertex : candidates)
    order.push_back({dot(vertices[vertex] - origin, slant), vertices[vertex].x, vertex});
  sortByKey(order);
  Vector<int> mergedInto = everyIndex(vertices.size());
  for (const SortKey& entry : order) {
    // Looking back at most 256 points keeps a dense cluster from taking quadratic time.
    const SortKey* oldest = kept.end() - std::min<std::size_t>(kept.size(), 256);
    for (const SortKey* past = kept.end(); past != oldest && past[-1].key >= entry.key - tolerance; past--) {
      if (largest(vertices[past[-1].index] - vertices[entry.index]) > tolerance) continue;
      mergedInto[entry.index] = past[-1].index;
      break;
    }
    if (mergedInto[entry.index] == entry.index) kept.push_back(entry);
  }
  Vector<Triangle> merged;
  merged.reserve(triangles.size());
  for (const auto [a, b, c] : triangles) merged.pushUnchecked({mergedInto[a], mergedInto[b], mergedInto[c]});
  return merged;
}

/// A pseudo-random number for each vertex.
Vector<std::uint64_t> vertexHashes(std::size_t count) {
  Vector<std::uint64_t> hashes(count);
  for (int vertex = 0; vertex < std::ssize(hashes); vertex++)
    hashes[vertex] = std::bit_cast<std::uint64_t>(hashToUnit(0, vertex));
  return hashes;
}

/// The ends of the edges that have an odd number of triangles. Each vertex XORs a hash of the far end of each of its
/// edges, so those with an even number cancel. So do all those of a degenerate triangle.
Vector<int> boundaryVertices(std::span<const Triangle> triangles, std::size_t vertexCount) {
  const Vector<std::uint64_t> hashes = vertexHashes(vertexCount);
  Vector<std::uint64_t> sums(vertexCount);
  for (const auto [a, b, c] : triangles) {
    sums[a] ^= hashes[b] ^ hashes[c];
    sums[b] ^= hashes[c] ^ hashes[a];
    sums[c] ^= hashes[a] ^ hashes[b];
  }
  Vector<int> boundary;
  for (int vertex = 0; vertex < std::ssize(sums); vertex++) {
    if (sums[vertex] != 0) boundary.push_back(vertex);
  }
  return boundary;
}

}  // namespace

bool weld(std::span<const Vec> vertices, Vector<Triangle>& triangles) {
  if (triangles.empty()) return false;
  triangles = mergeVertices(vertices, everyIndex(vertices.size()), 0, triangles);
  const Vector<int> boundary = boundaryVertices(triangles, vertices.size());
  if (boundary.empty()) return true;
  Box box;
  for (const Triangle& corners : triangles) {
    if (!isDegenerate(corners)) box.include(vertices[corners[0]]);
  }
  Vector<Triangle> welded = mergeVertices(vertices, boundary, seamTolerance * largest(box.size()), triangles);
  if (std::ranges::all_of(welded, isDegenerate) || !boundaryVertices(welded, vertices.size()).empty()) return false;
  triangles = std::move(welded);
  return true;
}

// Each vertex adds a hash of where each of its edges goes, and subtracts a hash of where each comes from.
bool hasConsistentWinding(std::span<const Triangle> triangles, int vertexCount) {
  const Vector<std::uint64_t> hashes = vertexHashes(vertexCount);
  Vector<std::uint64_t> sums(vertexCount);
  for (const auto [a, b, c] : triangles) {
    sums[a] += hashes[b] - hashes[c];
    sums[b] += hashes[c] - hashes[a];
    sums[c] += hashes[a] - hashes[b];
  }
  return std::ranges::all_of(sums, [](std::uint64_t sum) { return sum == 0; });
}

Vector<int> componentSeeds(std::span<const Triangle> triangles, int vertexCount) {
  Vector<int> parents = everyIndex(vertexCount), found;
  const auto findRoot = [&](int vertex) {
    while (parents[vertex] != vertex) vertex = parents[vertex] = parents[parents[vertex]];
    return vertex;
  };
  for (const auto [a, b, c] : triangles) {
    const int root = findRoot(a);
    for (const int other : {b, c}) parents[findRoot(other)] = root;
  }
  Vector<bool> isFound(vertexCount);
  for (const Triangle& corners : triangles) {
    if (!std::exchange(isFound[findRoot(corners[0])], true)) found.push_back(corners[0]);
  }
  return found;
}

}  // namespace hitmask::dim3
