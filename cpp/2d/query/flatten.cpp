#include "2d/query/flatten.hpp"

#include "2d/query/search.hpp"

namespace hitmask {
namespace {

class Flattener {
 public:
  Flattener(const Box& within, double allowed, bool withoutDiscs, Rings& output)
      : region(within), maxSagitta(allowed), omitsDiscs(withoutDiscs), rings(output) {}

  void add(const ShapeView& view, const Piece& piece) {
    if (view.isThin()) return;
    const Convex& shape = piece.shape;
    roundingMap = shape.rounding.map();
    if (!shape.rounding.isRound()) {
      for (const Vec corner : shape.points()) addPoint(corner);
    } else if (omitsDiscs && !shape.rounding.isEllipse) {
      if (shape.count == 1) return;
      // The rectangle between the discs at the two ends.
      const std::array<Arc, 4> arcs = quarterArcs(shape);
      for (const Arc& half : {arcs[0], arcs[2]}) {
        for (const Vec side : {half.from, -half.from}) addPoint(half.centre + roundingMap * side);
      }
    } else if (view.family == ShapeView::Family::polyline) {
      addStroke(view, piece);
    } else {
      for (const Arc& arc : quarterArcs(shape)) addArc(arc);
    }
    rings.closeRing();
  }

 private:
  /// Adds one segment of a thick polyline: its rectangle, plus the wedge of the round join at its end, or a cap at
  /// either end of the polyline. Whole capsules would have many more vertices, and cross each other far more often.
  void addStroke(const ShapeView& view, const Piece& piece) {
    const int index = view.itemAt(piece.node);
    const std::array<Arc, 4> arcs = quarterArcs(piece.shape);
    const Vec end = arcs[0].centre, side = arcs[0].from;
    if (index + 1 == view.polyline->last()) {
      addArc(arcs[0]);
      addArc(arcs[1]);
    } else {
      Convex next{end, view.shift + view.linear * view.polyline->points[index + 2]};
      next.rounding = piece.shape.rounding;
      const Vec nextSide = quarterArcs(next)[0].from;
      const bool turnsClockwise = cross(side, nextSide) >= 0;
      const Vec from = turnsClockwise ? side : -nextSide, to = turnsClockwise ? nextSide : -side;
      const Vec middle = unit(from + to + perpendicular(from - to));
      addPoint(end + roundingMap * side);
      if (!turnsClockwise) addPoint(end);
      addArc({end, from, middle});
      addArc({end, middle, to});
      if (turnsClockwise) addPoint(end);
      addPoint(end - roundingMap * side);
    }
    if (index == 0) {
      addArc(arcs[2]);
      addArc(arcs[3]);
    } else {
      addPoint(arcs[2].centre - roundingMap * side);
      addPoint(arcs[2].centre + roundingMap * side);
    }
  }

  [[gnu::noinline]] void addArc(const Arc& arc) {
    addPoint(arc.centre + roundingMap * arc.from);
    addChords(arc, maxHalvings);
  }

  /// Subdivides the arc into chords, and adds their points except the arc's start.
  void addChords(const Arc& arc, int halvings) {
    const Vec chordMiddle = (arc.from + arc.to) / 2.0, middle = unit(chordMiddle), sagitta = middle - chordMiddle;
    const Vec start = arc.centre + roundingMap * arc.from, end = arc.centre + roundingMap * arc.to;
    const double bulge = glm::length(roundingMap * sagitta);
    const Box reach = Box{lesser(start, end), greater(start, end)}.grown(Vec(bulge));
    const bool isCoarse = bulge > maxSagitta || glm::length(sagitta) > 2 * flatteningShare;
    if (halvings == 0 || !isCoarse || (reach & region).isEmpty()) return addPoint(end);
    addChords({arc.centre, arc.from, middle}, halvings - 1);
    addChords({arc.centre, middle, arc.to}, halvings - 1);
  }

  [[gnu::noinline]] void addPoint(Vec point) {
    if (rings.points.size() == maxVertices) unwindCall(Status::tooManyVertices);
    rings.points.push_back(point);
  }

  /// After this many halvings a chord is within round-off error of its arc.
  static constexpr int maxHalvings = 26;

  Box region;
  double maxSagitta;
  bool omitsDiscs;
  Rings& rings;
  Linear roundingMap{1};
};

template <class Visit>
void forEachPieceNear(const PlacedShape& shape, Vec origin, const Box& region, const Visit& visit) {
  const PlacedShape window{Shape::upright(region), Placement::shift(origin)};
  forEachNearPair(shape, window, origin, [&](const ShapePair& pair, const Piece& piece, const Piece&) {
    visit(pair.a, piece);
    return true;
  });
}

}  // namespace

void flatten(const PlacedShape& shape, Vec origin, const Box& region, double maxSagitta, bool omitsDiscs,
             Rings& rings) {
  Flattener flattener(region, maxSagitta, omitsDiscs, rings);
  forEachPieceNear(shape, origin, region,
                   [&](const ShapeView& view, const Piece& piece) { flattener.add(view, piece); });
}

void addDiscs(const PlacedShape& shape, Vec origin, const Box& region, Vector<Disc>& discs) {
  forEachPieceNear(shape, origin, region, [&](const ShapeView& view, const Piece& piece) {
    const double radius = piece.shape.rounding.radius;
    if (radius == 0) return;
    // A segment starts where the one before it ends. If that one is not near the region, neither is the disc there.
    const bool followsAnother = view.family == ShapeView::Family::polyline && view.itemAt(piece.node) > 0;
    for (const Vec centre : piece.shape.points().subspan(followsAnother ? 1 : 0)) discs.push_back({centre, radius});
  });
}

void addOwnRings(const ShapeView& polygon, Rings& rings) {
  const Rings& own = polygon.polygon->rings;
  for (int ring = 0; ring < own.count(); ring++) {
    for (const Vec point : own[ring]) rings.points.push_back(polygon.shift + polygon.linear * point);
    rings.closeRing();
  }
}

}  // namespace hitmask
