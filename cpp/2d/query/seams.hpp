#pragma once

#include "2d/query/search.hpp"

/// A point or a line can lie inside a figure while it only touches each piece: on the edge between two pixels, say.
/// These tests tell that from touching the figure.
namespace hitmask {

/// Whether a piece of a thin figure, or a segment that stands in for it, crosses another at a joint of either.
bool crossAtJoint(const Figure& figureA, const Piece& a, const Figure& figureB, const Piece& b, double tolerance);

/// Gathers where a thin figure touches the pieces of one that has an inside.
class SeamProbe {
 public:
  void add(const Piece& thin, const Convex& solid, double tolerance);
  /// Whether any of those places is strictly inside. Forgets them.
  bool findsInside(const Figure& solid, Vec origin, double tolerance);

 private:
  /// By the thin piece and then the distance along it, each with the index of its point.
  Vector<Keyed> stops;
  Vector<Vec> points;
};

}  // namespace hitmask
