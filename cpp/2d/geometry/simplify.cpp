#include "2d/geometry/simplify.hpp"

#include "base/sort_key.hpp"

// Douglas and Peucker (1973), splitting the chain with the largest error over all rings first, so that it can stop at
// any vertex count.
namespace hitmask {
namespace {

double distanceToSegment(Vec point, Vec from, Vec to) {
  const Vec along = to - from, offset = point - from;
  const double squared = glm::dot(along, along);
  return glm::length(offset - along * (squared > 0 ? std::clamp(glm::dot(offset, along) / squared, 0.0, 1.0) : 0));
}

/// The part of a ring between two kept vertices, and its vertex farthest from their chord. Positions count from the
/// ring's start, and may wrap past its end.
struct Chain {
  int ring;
  int from;
  int to;
  int farthest;
};

class Simplifier {
 public:
  Simplifier(const Rings& source, double allowed) : rings(source), tolerance(allowed), isKept(source.points.size()) {}

  Rings run(int remaining) && {
    // The error of omitting a ring is about its size, so a ring is started before the rings inside it.
    for (int ring = 0; ring < rings.count(); ring++) {
      queue.push({-largest(boxAround(rings[ring]).size()) / 2, 0, -1 - ring});
    }
    while (!queue.isEmpty() && remaining > 0) {
      const int next = queue.pop().index;
      if (next >= 0) {
        split(chains[next]);
        remaining--;
      } else if (remaining >= 3) {
        startRing(-1 - next);
        remaining -= 3;
      }
    }
    return keptRings();
  }

 private:
  int indexOf(int ring, int position) const {
    return rings.begin(ring) + position % static_cast<int>(rings[ring].size());
  }
  Vec pointAt(int ring, int position) const { return rings.points[indexOf(ring, position)]; }

  /// Starts a ring with three vertices that form a large triangle.
  void startRing(int ring) {
    const std::span<const Vec> points = rings[ring];
    const auto mostBy = [&](auto measure) {
      return static_cast<int>(std::ranges::max_element(points, {}, measure) - points.begin());
    };
    const int first = mostBy([&](Vec point) { return glm::distance(point, points[0]); });
    const int second = mostBy([&](Vec point) { return glm::distance(point, points[first]); });
    const int third =
        mostBy([&](Vec point) { return std::abs(cross(points[second] - points[first], point - points[first])); });
    const int low = std::min({first, second, third}), high = std::max({first, second, third});
    const int middle = first + second + third - low - high;
    addChain(ring, low, middle);
    addChain(ring, middle, high);
    addChain(ring, high, low + static_cast<int>(points.size()));
  }

  void split(Chain chain) {
    addChain(chain.ring, chain.from, chain.farthest);
    addChain(chain.ring, chain.farthest, chain.to);
  }

  [[gnu::noinline]] void addChain(int ring, int from, int to) {
    isKept[indexOf(ring, from)] = 1;
    // Ties go to the vertex nearest the middle; otherwise a comb shape would take quadratic time.
    SortKey worst;
    for (int position = from + 1; position < to; position++) {
      const double error = distanceToSegment(pointAt(ring, position), pointAt(ring, from), pointAt(ring, to));
      worst = std::min(worst, {-error, std::abs(2.0 * position - from - to), position});
    }
    if (-worst.key <= tolerance) return;
    queue.push({worst.key, 0, static_cast<int>(chains.size())});
    chains.push_back({ring, from, to, worst.index});
  }

  Rings keptRings() const {
    Rings kept;
    for (int ring = 0; ring < rings.count(); ring++) {
      const std::size_t before = kept.points.size();
      for (int i = rings.begin(ring); i < rings.ends[ring]; i++) {
        if (isKept[i] != 0) kept.points.push_back(rings.points[i]);
      }
      if (kept.points.size() > before) kept.closeRing();
    }
    return kept;
  }

  const Rings& rings;
  double tolerance;
  Vector<int> isKept;
  Vector<Chain> chains;
  /// Largest error first. An index is a position in `chains`, or -1 - ring for a ring not yet started.
  SortKeyQueue queue;
};

}  // namespace

Rings simplify(const Rings& rings, double tolerance, int maxCount) {
  if (tolerance == 0 && std::ssize(rings.points) <= maxCount) return rings;
  return Simplifier(rings, tolerance).run(maxCount);
}

}  // namespace hitmask
