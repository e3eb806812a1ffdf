#include "2d/geometry/trapezoids.hpp"

#include <set>

#include "2d/geometry/crossings.hpp"
#include "base/sort_key.hpp"
#include "base/status.hpp"
#include "math/exact.hpp"

// Bentley and Ottmann's sweep (1979), downwards. It departs from theirs in never deciding anything from a computed
// crossing point. Exact signs tell whether two neighbours swap, and between which two levels of vertices, so the
// edges are exactly in order at every level. The rounded height only shapes the trapezoids.
namespace hitmask {
namespace {

constexpr int none = -1;

struct Edge;

/// A place in the left-to-right order. Edges that cross exchange their places.
struct Place {
  mutable int edge;
};

struct IsLeftOf {
  using is_transparent = void;
  const Vector<Edge>* edges;

  /// One of the two starts at the current level.
  bool operator()(Place a, Place b) const;
  bool operator()(Place place, Vec point) const;
};

using Order = std::set<Place, IsLeftOf, memory::Allocator<Place>>;

struct Edge {
  Vec top;
  Vec bottom;
  /// What passing it rightwards adds to the winding number, and that number on its right.
  std::int64_t weight = 0;
  std::int64_t winding = 0;
  Order::iterator place;
  /// The right side of the trapezoid that is open on this edge's right, and where that began.
  int partner = none;
  double since = 0;
  /// The right neighbour that it is queued to cross.
  int crosses = none;

  bool isLevel() const { return top.y == bottom.y; }
  /// Positive for a point to its right.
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
  Sweep(const Rings& given, const Fill& wanted) : rings(given), fill(wanted), order(IsLeftOf{&edges}) {
    const std::size_t count = rings.points.size();
    if (count > maxVertices) unwindCall(Status::tooManyVertices);

    edges.resize(count);
    arriving.resize(count);
    vertices.resize(count);
    for (int ring = 0; ring < rings.count(); ring++) {
      const std::int64_t weight = fill.secondBegin >= 0 && ring >= fill.secondBegin ? secondWeight : 1;
      for (int to = rings.begin(ring), from = rings.ends[ring] - 1; to < rings.ends[ring]; from = to++) {
        const Vec start = withoutUnderflow(rings.points[from]), end = withoutUnderflow(rings.points[to]);
        if (!std::isfinite(end.x + end.y)) unwindCall(Status::badArgument);
        edges[from] = start.y < end.y ? Edge{start, end, weight} : Edge{end, start, -weight};
        arriving[to] = from;
        vertices[to] = {end.y, end.x, to};
      }
    }
    sortByKey(vertices);
  }

  Vector<Trapezoid> run() && {
    while (levelBegin < std::ssize(vertices)) {
      while (!crossings.isEmpty() && crossings.top().key <= levelBegin) cross(crossings.pop());
      passLevel();
    }
    return std::move(trapezoids);
  }

 private:
  /// Keeps the second shape's winding number in the high half.
  static constexpr std::int64_t secondWeight = std::int64_t{1} << 32;

  bool isInside(std::int64_t winding) const {
    const auto fills = [](FillRule rule, std::int64_t turns) {
      return (turns & (rule == FillRule::evenOdd ? 1 : secondWeight - 1)) != 0;
    };
    return fills(fill.rule, winding) &&
           (fill.secondBegin < 0 || fills(fill.secondRule, (winding + secondWeight / 2) >> 32));
  }

  void countCrossing() {
    const std::size_t count = vertices.size();
    double least = static_cast<double>(++crossingCount);
    // A tangle would take seconds to reach the limit. So once it shows itself, bands count ahead.
    if (crossingCount == 4 * count + 65536) {
      constexpr std::size_t bands = 64;
      const auto heightOf = [&](std::size_t band) { return vertices[band * (count - 1) / bands].key; };
      least = 0;
      for (std::size_t band = 0; band < bands && least <= maxVertices; band++)
        least += crossingsBetween(rings, heightOf(band), heightOf(band + 1));
    }
    if (least + static_cast<double>(count) > maxVertices) unwindCall(Status::tooManyVertices);
  }

  void passLevel() {
    now = vertices[levelBegin].key;
    const int begin = levelBegin;
    while (levelBegin < std::ssize(vertices) && vertices[levelBegin].key == now) levelBegin++;
    const std::span level(vertices.data() + begin, vertices.data() + levelBegin);
    // Most vertices join one edge to the next, which then goes in the same spot.
    auto spot = order.end();
    for (const bool isAdding : {false, true}) {
      for (const SortKey& vertex : level) {
        for (const int index : {arriving[vertex.index], vertex.index}) {
          Edge& edge = edges[index];
          if (edge.isLevel() || (isAdding ? edge.top.y : edge.bottom.y) != now) continue;
          if (isAdding) {
            edge.place = order.insert(spot, Place{index});
          } else {
            closeTrapezoid(edge);
            edge.crosses = none;
            spot = order.erase(edge.place);
          }
        }
      }
    }
    for (std::size_t i = 0; i < level.size(); i++) {
      if (i == 0 || level[i].tie != level[i - 1].tie) mendFrom({level[i].tie, now});
    }
  }

  /// Renews the edges through the vertex, and those beyond that a level edge from it passes over.
  void mendFrom(Vec vertex) {
    auto place = order.lower_bound(vertex);
    std::int64_t winding = 0;
    if (place != order.begin()) {
      winding = edges[std::prev(place)->edge].winding;
      renew(std::prev(place));
    }
    for (; place != order.end(); ++place) {
      Edge& edge = edges[place->edge];
      winding += edge.weight;
      if (edge.sideOf(vertex) != 0) {
        if (edge.winding == winding) break;
        if (edge.top.y < now) countCrossing();
      }
      edge.winding = winding;
      renew(place);
    }
  }

  /// Brings the gap on the right of that place up to date.
  void renew(Order::iterator place) {
    Edge& edge = edges[place->edge];
    const int next = std::next(place) == order.end() ? none : std::next(place)->edge;
    const bool isFilled = next != none && isInside(edge.winding) &&
                          (edge.sideOf(edges[next].top) != 0 || edge.sideOf(edges[next].bottom) != 0);
    const int partner = isFilled ? next : none;
    if (partner != edge.partner) {
      closeTrapezoid(edge);
      edge.partner = partner;
      edge.since = now;
    }
    if (next == edge.crosses) return;
    edge.crosses = none;
    if (next != none) queueCrossing(place->edge, next);
  }

  void closeTrapezoid(const Edge& left) {
    if (left.partner == none || left.since == now) return;
    const Edge& right = edges[left.partner];
    const auto endsAt = [&](double y) {
      const Vec ends(left.xAt(y), right.xAt(y));
      // Near a crossing they can be out of order. Moving the flatter edge's end moves that edge least.
      return ends[0] <= ends[1] ? ends : Vec(ends[left.flatness() < right.flatness() ? 0 : 1]);
    };
    const Vec top = endsAt(left.since), bottom = endsAt(now);
    if (top[0] == top[1] && bottom[0] == bottom[1]) return;
    trapezoids.push_back({left.since, top[0], top[1], now, bottom[0], bottom[1]});
  }

  /// Where two neighbours cross: the first vertex at whose level they have swapped, and about what height.
  SortKey crossingOf(int leftIndex, int rightIndex) const {
    const Edge &left = edges[leftIndex], &right = edges[rightIndex];
    const double from = std::max(left.top.y, right.top.y), to = std::min(left.bottom.y, right.bottom.y);
    const auto after =
        std::partition_point(vertices.begin() + levelBegin, vertices.end() - 1, [&](const SortKey& vertex) {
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
    // The queue also holds crossings with neighbours that it has since lost.
    if (left.crosses == none || crossing < crossingOf(crossing.index, left.crosses)) return;
    countCrossing();
    Edge& right = edges[left.crosses];
    now = std::max(now, crossing.tie);
    std::swap(left.place->edge, right.place->edge);
    std::swap(left.place, right.place);
    right.winding = left.winding - left.weight + right.weight;
    left.winding = right.winding + left.weight;
    if (right.place != order.begin()) renew(std::prev(right.place));
    renew(right.place);
    renew(left.place);
  }

  const Rings& rings;
  Fill fill;
  /// Edge i leaves vertex i, and edge arriving[i] comes to it.
  Vector<Edge> edges;
  Vector<int> arriving;
  /// By y, then x. The next level starts at levelBegin.
  Vector<SortKey> vertices;
  int levelBegin = 0;
  double now = 0;
  Order order;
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
