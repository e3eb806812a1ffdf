#include "2d/geometry/join.hpp"

#include "base/hash.hpp"
#include "base/sort_key.hpp"
#include "math/exact.hpp"

// The outline of a union is what is left of its trapezoids' slanted sides once those that two share have cancelled.
// Horizontal edges link what is left into rings. They play no part in the even-odd rule, so even where round-off links
// the wrong ends, the inside is right.
namespace hitmask {
namespace {

/// The line that an edge lies on.
struct Line {
  /// The same for edges that are found to be collinear, as those of two parts with a common border are.
  int id = 0;
  /// How far round-off can move an x that is computed on the edge.
  double slack = 0;
};

/// The top or the bottom of a stretch of the outline.
struct End {
  Vec point;
  double slack;
  /// The end that a horizontal edge, perhaps of no length, links this one to. Negative once it is in a ring.
  int link = 0;
};

bool isTied(const SortKey& a, const SortKey& b) {
  return a.key == b.key && a.tie == b.tie;
}

/// By edge.
[[clang::minsize]] Vector<Line> linesOf(const Rings& rings) {
  Vector<Line> lines(rings.points.size());
  Vector<SortKey> order;
  for (int ring = 0; ring < rings.count(); ring++) {
    for (int to = rings.begin(ring), from = rings.ends[ring] - 1; to < rings.ends[ring]; from = to++) {
      Vec top = withoutUnderflow(rings.points[from]), bottom = withoutUnderflow(rings.points[to]);
      if (top.y == bottom.y) continue;
      if (top.y > bottom.y) std::swap(top, bottom);
      const double slope = (bottom.x - top.x) / (bottom.y - top.y);
      lines[from].slack = coordinateTolerance * greater(largest(top), largest(bottom)) * (1 + std::abs(slope));
      order.push_back({slope, top.x - top.y * slope, from});
    }
  }
  sortByKey(order);
  for (int i = 1; i < std::ssize(order); i++)
    lines[order[i].index].id = isTied(order[i - 1], order[i]) ? lines[order[i - 1].index].id : i;
  return lines;
}

/// The stretches of the trapezoids' sides that are on the outline. Ends 2i and 2i + 1 belong to one stretch.
[[clang::minsize]] Vector<End> endsOf(std::span<const Trapezoid> pieces, std::span<const int> sides,
                                      std::span<const Line> lines) {
  // Corners 0 and 3 of a trapezoid are on its left side.
  const auto lineAt = [&](int corner) { return lines[sides[corner / 4 * 2 + ((corner + 1) & 2) / 2]]; };
  const auto pointAt = [&](int corner) { return pieces[corner / 4].corners()[corner % 4]; };
  Vector<SortKey> order(4 * pieces.size());
  for (int i = 0; i < std::ssize(order); i++) order[i] = {static_cast<double>(lineAt(i).id), pointAt(i).y, i};
  sortByKey(order);
  Vector<End> ends;
  for (std::size_t i = 0; i < order.size(); i++) {
    if (i + 1 < order.size() && isTied(order[i], order[i + 1])) {
      i++;
    } else {
      ends.push_back({pointAt(order[i].index), lineAt(order[i].index).slack});
    }
  }
  return ends;
}

/// Each height has an even number of ends, which pair up from left to right.
[[clang::minsize]] void linkEnds(std::span<End> ends) {
  Vector<SortKey> order(ends.size());
  for (int i = 0; i < std::ssize(ends); i++) order[i] = {ends[i].point.y, ends[i].point.x, i};
  sortByKey(order);
  for (std::size_t i = 0; i < order.size(); i += 2) {
    End *exact = &ends[order[i].index], *rough = &ends[order[i + 1].index];
    exact->link = order[i + 1].index;
    rough->link = order[i].index;
    // Two edges that cross give that point twice, each with its own round-off.
    if (exact->slack > rough->slack) std::swap(exact, rough);
    if (std::abs(rough->point.x - exact->point.x) <= rough->slack) rough->point = exact->point;
  }
}

[[clang::minsize]] Rings ringsThrough(std::span<End> ends) {
  Rings rings;
  for (int first = 0; first < std::ssize(ends); first += 2) {
    if (ends[first].link < 0) continue;
    for (int at = first; ends[at].link >= 0;) {
      const int next = ends[at ^ 1].link;
      rings.points.push_back(ends[at].point);
      if (ends[at ^ 1].point != ends[next].point) rings.points.push_back(ends[at ^ 1].point);
      ends[at].link = ends[at ^ 1].link = -1;
      at = next;
    }
    rings.closeRing();
  }
  return rings;
}

}  // namespace

[[clang::minsize]] Rings joinParts(const Rings& parts, FillRule rule) {
  Union joined;
  for (int ring = 0, part = 0; ring < parts.count(); ring++) {
    part += static_cast<int>(parts[ring].size() == 0);
    joined.weights.push_back(hashToBits(0, part) | 1);
  }
  const Vector<Trapezoid> pieces = trapezoidsOf(parts, {.rule = rule, .parts = &joined});
  if (!joined.fillsEvenWinding) return {};
  Vector<End> ends = endsOf(pieces, joined.sides, linesOf(parts));
  linkEnds(ends);
  return ringsThrough(ends);
}

}  // namespace hitmask
