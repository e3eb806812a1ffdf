#pragma once

#include "2d/query/search.hpp"

/// A seam is an edge or joint that two pieces of one shape share, such as the edge between two solid pixels. A thin
/// shape (a point or line) on a seam is inside the shape, though it only touches each piece. These tests tell that case
/// from touching the shape's outline.
namespace hitmask {

/// Whether two thin shapes cross at an end of piece a or b, where a polyline continues into its next segment. For a
/// moving point, the piece may be the segment that the point sweeps.
bool crossAtJoint(const ShapeView& viewA, const Piece& a, const ShapeView& viewB, const Piece& b, double tolerance);

/// Collects the intervals in which a thin shape touches the pieces of a shape that has an area.
class SeamProbe {
 public:
  void add(const Piece& thin, const Convex& solid, double pairTolerance);
  /// Whether any collected interval is strictly inside the solid shape. Clears the intervals.
  bool findsInside(const ShapeView& solid, Vec origin);

 private:
  /// The ends of the intervals, keyed by thin piece and then by the fraction along it. Each indexes `points`.
  Vector<SortKey> events;
  Vector<Vec> points;
  /// The greatest that the intervals were found with.
  double tolerance = 0;
};

}  // namespace hitmask
