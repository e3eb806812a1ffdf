#include "2d/geometry/trapezoids.hpp"

#include <set>

#include "2d/geometry/crossings.hpp"
#include "base/sort_key.hpp"
#include "base/status.hpp"
#include "math/exact.hpp"

// A Bentley-Ottmann sweep (1979) in increasing y. Unlike the original, it decides nothing from a computed crossing
// point. Exact predicates tell whether two neighbouring edges swap, and between which two scanlines (the heights of
// vertices), so the edges are exactly in order at every scanline. A crossing's rounded height only shapes the
// trapezoids.
namespace hitmask {
namespace {

constexpr int none = -1;

struct Edge;

/// A position in the left-to-right order of active edges. Edges that cross exchange their places.
struct Place {
  mutable int edge;
};

struct IsLeftOf {
  using is_transparent = void;
  const Vector<Edge>* edges;

  /// One of the two edges must start on the current scanline.
  bool operator()(Place a, Place b) const;
  bool operator()(Place place, Vec point) const;
};

using ActiveEdges = std::set<Place, IsLeftOf, memory::Allocator<Place>>;

struct Edge {
  Vec top;
  Vec bottom;
  /// What crossing this edge rightwards adds to the winding number, and the winding number on its right. Both wrap
  /// around.
  std::uint64_t weight = 0;
  std::uint64_t winding = 0;
  ActiveEdges::iterator place;
  /// The right side of the open trapezoid whose left side is this edge, and the y at which that trapezoid began.
  int partner = none;
  double openedAt = 0;
  /// The right neighbour with which a crossing is queued.
  int crosses = none;

  bool isHorizontal() const { return top.y == bottom.y; }
  /// Positive for a point to the right of the edge.
  int sideOf(Vec point) const { return -orientation(top, bottom, point); }
  double flatness() const { return std::abs(bottom.x - top.x) / (bottom.y - top.y); }
  double xAt(double y) const {
    const Vec from = y - top.y < bottom.y - y ? top : bottom;
    return from.x + (y - from.y) * (bottom.x - top.x) / (bottom.y - top.y);
  }
};

bool IsLeftOf::operator()(Place a, Place b) const {
  const Edge &first = (*edges)[a.edge], &second = (*edges)[b.edge];
  const bool isFirstNewer = first.top.y > second.top.y;
  const Edge &older = isFirstNewer ? second : first, &newer = isFirstNewer ? first : second;
  int side = older.sideOf(newer.top);
  if (side == 0) side = older.sideOf(newer.bottom);
  return side == 0 ? a.edge < b.edge : (side < 0) == isFirstNewer;
}

bool IsLeftOf::operator()(Place place, Vec point) const {
  return (*edges)[place.edge].sideOf(point) > 0;
}

class Sweep {
 public:
  Sweep(const Rings& given, const Fill& wanted) : rings(given), fill(wanted), active(IsLeftOf{&edges}) {
    const std::size_t count = rings.points.size();
    if (count > maxVertices) unwindCall(Status::tooManyVertices);

    edges.resize(count);
    arriving.resize(count);
    vertices.resize(count);
    for (int ring = 0; ring < rings.count(); ring++) {
      std::uint64_t weight = fill.secondBegin >= 0 && ring >= fill.secondBegin ? secondWeight : 1;
      if (fill.parts != nullptr) weight = fill.parts->weights[ring];
      for (int to = rings.begin(ring), from = rings.ends[ring] - 1; to < rings.ends[ring]; from = to++) {
        const Vec start = withoutUnderflow(rings.points[from]), end = withoutUnderflow(rings.points[to]);
        if (!std::isfinite(end.x + end.y)) unwindCall(Status::badArgument);
        edges[from] = start.y < end.y ? Edge{start, end, weight} : Edge{end, start, reversed(weight)};
        arriving[to] = from;
        vertices[to] = {end.y, end.x, to};
      }
    }
    sortByKey(vertices);
  }

  Vector<Trapezoid> run() && {
    while (nextVertex < std::ssize(vertices)) {
      while (!crossings.isEmpty() && crossings.top().key <= nextVertex) cross(crossings.pop());
      processScanline();
    }
    return std::move(trapezoids);
  }

 private:
  /// The second shape's edge weight, which keeps its winding number in the high 32 bits.
  static constexpr std::uint64_t secondWeight = std::uint64_t{1} << 32;

  std::uint64_t added(std::uint64_t winding, std::uint64_t weight) const {
    return addsByXor ? winding ^ weight : winding + weight;
  }
  std::uint64_t reversed(std::uint64_t weight) const { return addsByXor ? weight : -weight; }

  bool isInside(std::uint64_t winding) const {
    if (fill.parts != nullptr) return winding != 0;
    const auto fills = [](FillRule rule, std::uint64_t turns) {
      return ((turns & (rule == FillRule::evenOdd ? 1 : secondWeight - 1)) != 0) != (rule == FillRule::zero);
    };
    return fills(fill.rule, winding) &&
           (fill.secondBegin < 0 || fills(fill.secondRule, (winding + secondWeight / 2) >> 32));
  }

  void countCrossing() {
    const std::size_t count = vertices.size();
    double least = static_cast<double>(++crossingCount);
    // A heavily self-intersecting input would take seconds to reach the limit. So once crossings are clearly many, a
    // lower bound on their total is counted in horizontal bands, to fail early.
    if (crossingCount == 4 * count + 65536) {
      constexpr std::size_t bands = 64;
      const auto heightOf = [&](std::size_t band) { return vertices[band * (count - 1) / bands].key; };
      least = 0;
      for (std::size_t band = 0; band < bands && least <= maxVertices; band++)
        least += crossingsBetween(rings, heightOf(band), heightOf(band + 1));
    }
    if (least + static_cast<double>(count) > maxVertices) unwindCall(Status::tooManyVertices);
  }

  void processScanline() {
    sweepY = vertices[nextVertex].key;
    const int begin = nextVertex;
    while (nextVertex < std::ssize(vertices) && vertices[nextVertex].key == sweepY) nextVertex++;
    const std::span scanline(vertices.data() + begin, vertices.data() + nextVertex);
    // At most vertices one edge ends and the next begins in the same position, so an erase hints the insert.
    auto hint = active.end();
    for (const bool isAdding : {false, true}) {
      for (const SortKey& vertex : scanline) {
        for (const int index : {arriving[vertex.index], vertex.index}) {
          Edge& edge = edges[index];
          if (edge.isHorizontal() || (isAdding ? edge.top.y : edge.bottom.y) != sweepY) continue;
          if (isAdding) {
            edge.place = active.insert(hint, Place{index});
          } else {
            closeTrapezoid(edge);
            edge.crosses = none;
            hint = active.erase(edge.place);
          }
        }
      }
    }
    for (std::size_t i = 0; i < scanline.size(); i++) {
      if (i == 0 || scanline[i].tie != scanline[i - 1].tie) updateWindingsFrom({scanline[i].tie, sweepY});
    }
  }

  /// Updates the edges through the vertex, and those further right that a horizontal edge from the vertex crosses.
  void updateWindingsFrom(Vec vertex) {
    auto place = active.lower_bound(vertex);
    std::uint64_t winding = 0;
    if (place != active.begin()) {
      winding = edges[std::prev(place)->edge].winding;
      updateGap(std::prev(place));
    }
    for (; place != active.end(); ++place) {
      Edge& edge = edges[place->edge];
      winding = added(winding, edge.weight);
      if (edge.sideOf(vertex) != 0) {
        if (edge.winding == winding) break;
        if (edge.top.y < sweepY) countCrossing();
      }
      edge.winding = winding;
      updateGap(place);
    }
  }

  /// Updates the gap to the right of that place: opens or closes its trapezoid, and queues a crossing of its two sides.
  void updateGap(ActiveEdges::iterator place) {
    Edge& edge = edges[place->edge];
    const int next = std::next(place) == active.end() ? none : std::next(place)->edge;
    const bool isFilled = next != none && isInside(edge.winding) &&
                          (edge.sideOf(edges[next].top) != 0 || edge.sideOf(edges[next].bottom) != 0);
    if (fill.parts != nullptr && isFilled && edge.winding % 2 == 0) fill.parts->fillsEvenWinding = true;
    const int partner = isFilled ? next : none;
    if (partner != edge.partner) {
      closeTrapezoid(edge);
      edge.partner = partner;
      edge.openedAt = sweepY;
    }
    if (next == edge.crosses) return;
    edge.crosses = none;
    if (next != none) queueCrossing(place->edge, next);
  }

  void closeTrapezoid(const Edge& left) {
    if (left.partner == none || left.openedAt == sweepY) return;
    const Edge& right = edges[left.partner];
    const auto endsAt = [&](double y) {
      const Vec ends(left.xAt(y), right.xAt(y));
      // Near a crossing, rounding can put the two x values out of order. Snapping the flatter edge's end to the other's
      // moves that edge least.
      return ends[0] <= ends[1] ? ends : Vec(ends[left.flatness() < right.flatness() ? 0 : 1]);
    };
    const Vec top = endsAt(left.openedAt), bottom = endsAt(sweepY);
    if (top[0] == top[1] && bottom[0] == bottom[1]) return;
    trapezoids.push_back({left.openedAt, top[0], top[1], sweepY, bottom[0], bottom[1]});
    if (fill.parts == nullptr) return;
    for (const int side : {static_cast<int>(&left - edges.data()), left.partner}) fill.parts->sides.push_back(side);
  }

  /// The event for the crossing of two neighbours. Its key is the first vertex at whose scanline they have swapped, and
  /// its tie is the crossing's approximate y.
  SortKey crossingOf(int leftIndex, int rightIndex) const {
    const Edge &left = edges[leftIndex], &right = edges[rightIndex];
    const double from = std::max(left.top.y, right.top.y), to = std::min(left.bottom.y, right.bottom.y);
    const auto after =
        std::partition_point(vertices.begin() + nextVertex, vertices.end() - 1, [&](const SortKey& vertex) {
          return vertex.key < to && compareAt(vertex.key, left.top, left.bottom, right.top, right.bottom) <= 0;
        });
    const double gap = right.xAt(from) - left.xAt(from), excess = left.xAt(to) - right.xAt(to);
    const double y = gap > 0 ? from + (to - from) * (gap / (gap + std::max(excess, 0.0))) : from;
    return {static_cast<double>(after - vertices.begin()), std::min(y, after->key), leftIndex};
  }

  void queueCrossing(int leftIndex, int rightIndex) {
    Edge &left = edges[leftIndex], &right = edges[rightIndex];
    if (left.bottom.y <= right.bottom.y ? right.sideOf(left.bottom) <= 0 : left.sideOf(right.bottom) >= 0) return;
    left.crosses = rightIndex;
    crossings.push(crossingOf(leftIndex, rightIndex));
  }

  void cross(const SortKey& crossing) {
    Edge& left = edges[crossing.index];
    // Skips stale events, queued for an edge that is no longer the right neighbour.
    if (left.crosses == none || crossing < crossingOf(crossing.index, left.crosses)) return;
    countCrossing();
    Edge& right = edges[left.crosses];
    sweepY = std::max(sweepY, crossing.tie);
    std::swap(left.place->edge, right.place->edge);
    std::swap(left.place, right.place);
    right.winding = added(added(left.winding, reversed(left.weight)), right.weight);
    left.winding = added(right.winding, left.weight);
    if (right.place != active.begin()) updateGap(std::prev(right.place));
    updateGap(right.place);
    updateGap(left.place);
  }

  const Rings& rings;
  Fill fill;
  /// Under the even-odd rule, crossing two edges of one part must cancel that part's weight.
  bool addsByXor = fill.parts != nullptr && fill.rule == FillRule::evenOdd;
  /// Edge i leaves vertex i, and edge arriving[i] ends at it.
  Vector<Edge> edges;
  Vector<int> arriving;
  /// Sorted by y, then x. The next scanline starts at nextVertex.
  Vector<SortKey> vertices;
  int nextVertex = 0;
  double sweepY = 0;
  ActiveEdges active;
  SortKeyQueue crossings;
  std::size_t crossingCount = 0;
  Vector<Trapezoid> trapezoids;
};

}  // namespace

Vector<Trapezoid> trapezoidsOf(const Rings& rings, const Fill& fill) {
  return Sweep(rings, fill).run();
}

double areaOf(std::span<const Trapezoid> trapezoids) {
  double area = 0;
  for (const Trapezoid& trapezoid : trapezoids) area += trapezoid.area();
  return area;
}

}  // namespace hitmask
