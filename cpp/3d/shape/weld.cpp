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
  for (const auto [a, b, c] : triangles) {
    if (mergedInto[a] != mergedInto[b] && mergedInto[b] != mergedInto[c] && mergedInto[c] != mergedInto[a])
      merged.push_back({mergedInto[a], mergedInto[b], mergedInto[c]});
  }
  return merged;
}

/// The ends of the edges that have an odd number of triangles.
Vector<int> boundaryVertices(std::span<const Triangle> triangles, std::size_t vertexCount) {
  Vector<IndexPair> edges;
  edges.reserve(3 * triangles.size());
  for (const Triangle& corners : triangles) {
    for (int i = 0; i < 3; i++) edges.pushUnchecked({corners[i], corners[(i + 1) % 3]});
  }
  sortPairs(edges, vertexCount);
  Vector<int> boundary;
  for (std::size_t i = 0; i < edges.size(); i++) {
    if (i + 1 < edges.size() && edges[i].a == edges[i + 1].a && edges[i].b == edges[i + 1].b) {
      i++;
    } else {
      for (const int end : {edges[i].a, edges[i].b}) boundary.push_back(end);
    }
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
  for (const Triangle& corners : triangles) box.include(vertices[corners[0]]);
  Vector<Triangle> welded = mergeVertices(vertices, boundary, seamTolerance * largest(box.size()), triangles);
  if (welded.empty() || !boundaryVertices(welded, vertices.size()).empty()) return false;
  triangles = std::move(welded);
  return true;
}

// Sums a hash of each directed edge, signed so that an edge cancels its reverse.
bool hasConsistentWinding(std::span<const Triangle> triangles) {
  std::uint64_t sum = 0;
  for (const Triangle& corners : triangles) {
    for (int i = 0; i < 3; i++) {
      const int from = corners[i], to = corners[(i + 1) % 3];
      const auto hash = std::bit_cast<std::uint64_t>(hashToUnit(std::min(from, to), std::max(from, to)));
      sum += from < to ? hash : -hash;
    }
  }
  return sum == 0;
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
