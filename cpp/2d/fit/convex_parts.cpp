#include "2d/fit/convex_parts.hpp"

#include "2d/fit/cut.hpp"
#include "base/sort_key.hpp"
#include "shared/planar/hull.hpp"
#include "shared/planar/oriented_rect.hpp"

namespace hitmask {
namespace {

/// A part is left whole if cutting it promises to save less than this fraction of the whole shape's hull area.
constexpr double negligibleShare = 1e-3;

/// A group of fragments, their convex hull, and the best cut found for them.
class Part {
 public:
  Part() = default;
  explicit Part(Rings given) : fragments(std::move(given)), envelope{convexHull(fragments.points)} {}

  Rings fragments;
  Envelope envelope;
  Cut cut{};

  /// Chooses `cut`, and returns an estimate of the area saved. The estimate is at least a quarter of the hull's empty
  /// area, since one cut may save nothing where two would, as on an annulus.
  double plan() {
    const double area = least = signedArea(envelope.hull), waste = area - summedArea(fragments);
    if (envelope.hull.size() < 3 || std::abs(waste) <= 1e-9 * area) return 0;
    const Vec along = flushAxes(envelope).leastArea;
    const Vec diagonal = along + perpendicular(along);
    const Box box = boxAround(envelope.hull);
    const Vec size = box.size(), longer = size.x < size.y ? Vec(0, 1) : Vec(1, 0);
    cut = {longer, glm::dot(box.centre(), longer)};
    for (const Vec normal : {longer, along, diagonal}) {
      for (const Vec turned : {normal, perpendicular(normal)}) tryAlong(turned, false);
    }
    tryAlong(cut.normal, true);
    return greater(area - least, waste / 4);
  }

 private:
  /// Tries cuts with this normal through evenly sampled vertices. If `isThorough`, refines the search around the best
  /// one, to land on the vertex of a notch.
  void tryAlong(Vec normal, bool isThorough) {
    Vector<SortKey> heights;
    for (const Vec point : fragments.points) heights.push_back({glm::dot(point, normal)});
    sortByKey(heights);
    const auto isSame = [](const SortKey& a, const SortKey& b) { return a.key == b.key; };
    const int last = static_cast<int>(std::unique(heights.begin(), heights.end(), isSame) - heights.begin()) - 1;
    constexpr int spans = 6;
    for (int from = 0, to = last; to - from > 1;) {
      const int step = (to - from + spans - 1) / spans;
      int best = from;
      double bestArea = infinity;
      for (int at = from + step; at < to; at += step) {
        const double area = areaAfter({normal, heights[at].key});
        if (area < bestArea) std::tie(best, bestArea) = std::pair(at, area);
      }
      if (!isThorough || step == 1) break;
      std::tie(from, to) = std::pair(best - step, std::min(to, best + step));
    }
  }

  double areaAfter(const Cut& tried) {
    double area = 0;
    for (const Rings& side : sidesOf(fragments, tried)) area += signedArea(convexHull(side.points));
    if (area < least * (1 - 1e-9)) std::tie(cut, least) = std::pair(tried, area);
    return area;
  }

  /// The summed area of the two hulls that the best cut leaves.
  double least = 0;
};

Rings hullsOf(std::span<const Part> parts) {
  Rings hulls;
  for (const Part& part : parts) {
    for (const Vec corner : part.envelope.hull) hulls.points.push_back(corner);
    if (!part.envelope.hull.empty()) hulls.closeRing();
  }
  return hulls;
}

}  // namespace

Rings convexParts(Rings fragments, int maxParts) {
  const double filled = summedArea(fragments);
  Vector<Part> parts;
  parts.emplace_back(std::move(fragments));
  const double negligible = negligibleShare * signedArea(parts[0].envelope.hull);
  SortKeyQueue queue;
  Rings best = hullsOf(parts);
  for (std::array<int, 2> fresh{0, 0}; std::ssize(parts) < maxParts;) {
    for (int i = fresh[0] == fresh[1] ? 1 : 0; i < 2; i++) queue.push({-parts[fresh[i]].plan(), 0, fresh[i]});
    const SortKey next = queue.pop();
    if (!(-next.key > negligible)) break;
    auto [below, above] = sidesOf(parts[next.index].fragments, parts[next.index].cut);
    fresh = {next.index, static_cast<int>(parts.size())};
    parts[next.index] = Part(std::move(below));
    parts.emplace_back(std::move(above));
    // More parts must save 2% of the area, or fit exactly. This avoids spending parts on the stair steps of pixels.
    Rings hulls = hullsOf(parts);
    const double area = summedArea(hulls);
    if (area < 0.98 * summedArea(best) || std::abs(area - filled) <= 1e-9 * filled) best = std::move(hulls);
  }
  return best;
}

}  // namespace hitmask
