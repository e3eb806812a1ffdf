#include "3d/shape/weld.hpp"

#include "base/hash.hpp"
#include "base/sort_key.hpp"
#include "broadphase/pairs.hpp"

namespace hitmask::dim3 {
namespace {

/// Share of a mesh's size: a few float32 roundings.
constexpr double seamTolerance = 2e-6;

/// With each of the candidates replaced by an earlier one within the tolerance, where there is one.
Vector<Triangle> joined(std::span<const Vec> vertices, std::span<const int> candidates, double tolerance,
                        std::span<const Triangle> triangles) {
  // No mesh is likely to lie square to this direction.
  const Vec slant(0.4561239, 0.3278453, 0.2160308), origin = vertices[0];
  Vector<SortKey> order, kept;
  for (const int vertex : candidates)
    order.push_back({dot(vertices[vertex] - origin, slant), vertices[vertex].x, vertex});
  sortByKey(order);
  Vector<int> twins = everyIndex(vertices.size());
  for (const SortKey& entry : order) {
    // The count keeps a dense heap of points from being quadratic.
    const SortKey* oldest = kept.end() - std::min<std::size_t>(kept.size(), 256);
    for (const SortKey* past = kept.end(); past != oldest && past[-1].key >= entry.key - tolerance; past--) {
      if (largest(vertices[past[-1].index] - vertices[entry.index]) > tolerance) continue;
      twins[entry.index] = past[-1].index;
      break;
    }
    if (twins[entry.index] == entry.index) kept.push_back(entry);
  }
  Vector<Triangle> whole;
  whole.reserve(triangles.size());
  for (const auto [a, b, c] : triangles) {
    if (twins[a] != twins[b] && twins[b] != twins[c] && twins[c] != twins[a])
      whole.push_back({twins[a], twins[b], twins[c]});
  }
  return whole;
}

/// The ends of the edges that have an odd number of triangles.
Vector<int> looseVertices(std::span<const Triangle> triangles, std::size_t vertexCount) {
  Vector<IndexPair> edges;
  edges.reserve(3 * triangles.size());
  for (const Triangle& corners : triangles) {
    for (int i = 0; i < 3; i++) edges.pushWithinRoom({corners[i], corners[(i + 1) % 3]});
  }
  sortPairs(edges, vertexCount);
  Vector<int> loose;
  for (std::size_t i = 0; i < edges.size(); i++) {
    if (i + 1 < edges.size() && edges[i].a == edges[i + 1].a && edges[i].b == edges[i + 1].b) {
      i++;
    } else {
      for (const int end : {edges[i].a, edges[i].b}) loose.push_back(end);
    }
  }
  return loose;
}

}  // namespace

bool weld(std::span<const Vec> vertices, Vector<Triangle>& triangles) {
  if (triangles.empty()) return false;
  triangles = joined(vertices, everyIndex(vertices.size()), 0, triangles);
  const Vector<int> loose = looseVertices(triangles, vertices.size());
  if (loose.empty()) return true;
  Box box;
  for (const Triangle& corners : triangles) box.include(vertices[corners[0]]);
  Vector<Triangle> mended = joined(vertices, loose, seamTolerance * largest(box.size()), triangles);
  if (mended.empty() || !looseVertices(mended, vertices.size()).empty()) return false;
  triangles = std::move(mended);
  return true;
}

// By a sum of hashes, in which an edge cancels its reverse.
bool areWoundAlike(std::span<const Triangle> triangles) {
  std::uint64_t sum = 0;
  for (const Triangle& corners : triangles) {
    for (int i = 0; i < 3; i++) {
      const int from = corners[i], to = corners[(i + 1) % 3];
      const auto hash = std::bit_cast<std::uint64_t>(hashToShare(std::min(from, to), std::max(from, to)));
      sum += from < to ? hash : -hash;
    }
  }
  return sum == 0;
}

Vector<int> partsOf(std::span<const Triangle> triangles, int vertexCount) {
  Vector<int> leaders = everyIndex(vertexCount), found;
  const auto leaderOf = [&](int vertex) {
    while (leaders[vertex] != vertex) vertex = leaders[vertex] = leaders[leaders[vertex]];
    return vertex;
  };
  for (const auto [a, b, c] : triangles) {
    const int leader = leaderOf(a);
    for (const int other : {b, c}) leaders[leaderOf(other)] = leader;
  }
  Vector<bool> isFound(vertexCount);
  for (const Triangle& corners : triangles) {
    if (!std::exchange(isFound[leaderOf(corners[0])], true)) found.push_back(corners[0]);
  }
  return found;
}

}  // namespace hitmask::dim3
