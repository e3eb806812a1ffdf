#pragma once

#include "2d/narrowphase/conservative_advancement.hpp"
#include "2d/query/shape_pair.hpp"

namespace hitmask {

/// Culls the nodes of one shape that lie beyond the circle in which the other stays, about a centre of rotation.
///
/// A wheel that turns in a snug hole brings every part of its rim close to every part of the hole's, so bounds on pairs
/// of nodes prune almost nothing. But turning changes no distance from its centre.
class RadialCull {
 public:
  /// One of the two motions must turn. The pair must outlive this.
  RadialCull(const ShapePair& shapes, const Motion& motionA, const Motion& motionB);

  /// Whether the nodes surely stay more than the margin apart, from time 0 until then.
  bool staysApart(ShapeView::Node ofA, ShapeView::Node ofB, double until, double margin) const;

 private:
  const ShapePair& pair;
  Vec centre;
  /// The side of the pair that lies nearer the centre, and its greatest distance from there.
  int inner;
  double radius;
  /// Seen from the outer shape, the inner one's circle moves along `path`, and strays from that by at most `drift`, in
  /// each unit of time.
  Vec path{0};
  double drift;
};

}  // namespace hitmask
