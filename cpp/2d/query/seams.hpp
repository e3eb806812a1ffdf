#pragma once

#include "2d/query/search.hpp"

/// A point or a line can lie inside a view while it only touches each piece: on the edge between two pixels, say.
/// These tests tell that from touching the view.
namespace hitmask {

/// Whether a piece of a thin view, or a segment that stands in for it, crosses another at a joint of either.
bool crossAtJoint(const ShapeView& viewA, const Piece& a, const ShapeView& viewB, const Piece& b, double tolerance);

/// Gathers where a thin view touches the pieces of one that has an inside.
class SeamProbe {
 public:
  void add(const Piece& thin, const Convex& solid, double tolerance);
  /// Whether any of those places is strictly inside. Forgets them.
  bool findsInside(const ShapeView& solid, Vec origin, double tolerance);

 private:
  /// By the thin piece and then the distance along it, each with the index of its point.
  Vector<SortKey> stops;
  Vector<Vec> points;
};

}  // namespace hitmask
