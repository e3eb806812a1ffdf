#include "2d/query/flatten.hpp"

#include "2d/query/search.hpp"

namespace hitmask {
namespace {

class Flattener {
 public:
  Flattener(const Box& within, double allowed, Rings& output) : region(within), maxSagitta(allowed), rings(output) {}

  void add(const Figure& figure, const Piece& piece) {
    if (figure.isThin()) return;
    const Convex& shape = piece.shape;
    pen = shape.pen.map();
    if (!shape.pen.isRound()) {
      for (const Vec corner : shape.points()) addPoint(corner);
    } else if (figure.family == Figure::Family::polyline) {
      addStroke(figure, piece);
    } else {
      for (const Arc& arc : quarterArcs(shape)) addArc(arc);
    }
    rings.closeRing();
  }

 private:
  /// A segment's band, and only the wedge that the turn at its end opens. Whole capsules would have many more
  /// vertices, and cross each other far more often.
  void addStroke(const Figure& figure, const Piece& piece) {
    const int index = figure.itemAt(piece.node);
    const std::array<Arc, 4> arcs = quarterArcs(piece.shape);
    const Vec end = arcs[0].centre, side = arcs[0].from;
    if (index + 1 == figure.polyline->last()) {
      addArc(arcs[0]);
      addArc(arcs[1]);
    } else {
      Convex next{end, figure.shift + figure.linear * figure.polyline->points[index + 2]};
      next.pen = piece.shape.pen;
      const Vec nextSide = quarterArcs(next)[0].from;
      const bool turnsClockwise = cross(side, nextSide) >= 0;
      const Vec from = turnsClockwise ? side : -nextSide, to = turnsClockwise ? nextSide : -side;
      const Vec middle = unit(from + to + perpendicular(from - to));
      addPoint(end + pen * side);
      if (!turnsClockwise) addPoint(end);
      addArc({end, from, middle});
      addArc({end, middle, to});
      if (turnsClockwise) addPoint(end);
      addPoint(end - pen * side);
    }
    if (index == 0) {
      addArc(arcs[2]);
      addArc(arcs[3]);
    } else {
      addPoint(arcs[2].centre - pen * side);
      addPoint(arcs[2].centre + pen * side);
    }
  }

  [[gnu::noinline]] void addArc(const Arc& arc) {
    addPoint(arc.centre + pen * arc.from);
    addChords(arc, maxHalvings);
  }

  /// Adds the points after the arc's first.
  void addChords(const Arc& arc, int halvings) {
    const Vec chordMiddle = (arc.from + arc.to) / 2.0, middle = unit(chordMiddle), sagitta = middle - chordMiddle;
    const Vec start = arc.centre + pen * arc.from, end = arc.centre + pen * arc.to;
    const double bulge = glm::length(pen * sagitta);
    const Box reach = Box{lesser(start, end), greater(start, end)}.grown(Vec(bulge));
    const bool isCoarse = bulge > maxSagitta || glm::length(sagitta) > 2 * flatteningShare;
    if (halvings == 0 || !isCoarse || (reach & region).isEmpty()) return addPoint(end);
    addChords({arc.centre, arc.from, middle}, halvings - 1);
    addChords({arc.centre, middle, arc.to}, halvings - 1);
  }

  [[gnu::noinline]] void addPoint(Vec point) {
    if (rings.points.size() == maxVertices) abandonCall(Status::tooManyVertices);
    rings.points.push_back(point);
  }

  /// By then a chord is within rounding of its arc.
  static constexpr int maxHalvings = 26;

  Box region;
  double maxSagitta;
  Rings& rings;
  Linear pen{1};
};

}  // namespace

void flatten(const PlacedShape& shape, Vec origin, const Box& region, double maxSagitta, Rings& rings) {
  Flattener flattener(region, maxSagitta, rings);
  const PlacedShape window{Shape::upright(region), Placement::shift(origin)};
  forEachNearPair(shape, window, origin, [&](const Pairing& pairing, const Piece& piece, const Piece&) {
    flattener.add(pairing.a, piece);
    return true;
  });
}

void addOwnRings(const Figure& polygon, Rings& rings) {
  const Rings& own = polygon.polygon->rings;
  for (int ring = 0; ring < own.count(); ring++) {
    for (const Vec point : own[ring]) rings.points.push_back(polygon.shift + polygon.linear * point);
    rings.closeRing();
  }
}

}  // namespace hitmask
