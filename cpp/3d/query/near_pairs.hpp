#pragma once

#include "3d/query/shape_pair.hpp"

namespace hitmask::dim3 {

/// Calls visit(pair, piece of a, piece of b) for each pair of convex pieces that may be within `range` of each other,
/// until it returns false. The pieces are relative to `origin`.
template <class Visit>
void forEachNearPair(const PlacedShape& a, const PlacedShape& b, Vec origin, double range, const Visit& visit) {
  struct Near final : Search {
    Near(Vec frameOrigin, double most, const Visit& given) : Search(frameOrigin), callback(given) { cutoff = most; }
    double bound(const ShapePair& pair, const Part& ofA, const Part& ofB) override { return pair.gap(ofA, ofB); }
    void visit(const ShapePair& pair, const Piece& ofA, const Piece& ofB) override {
      if (!callback(pair, ofA.shape, ofB.shape)) stop();
    }
    const Visit& callback;
  };
  Near(origin, range, visit).run(a, b);
}

}  // namespace hitmask::dim3
