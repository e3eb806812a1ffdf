#pragma once

#include "2d/query/shape_pair.hpp"
#include "shared/tree_search.hpp"

namespace hitmask {

/// The simultaneous descent of two shapes' trees, on which the queries are built: see shared/tree_search.hpp.
using Search = PairTraversal<ShapePair>;
using Piece = Search::Piece;

/// Calls visit(pair, piece of a, piece of b) for each pair of convex pieces that may touch, until visit returns false.
template <class Visit>
void forEachNearPair(const PlacedShape& a, const PlacedShape& b, Vec origin, const Visit& visit) {
  struct Near final : Search {
    Near(Vec frameOrigin, const Visit& given) : Search(frameOrigin), callback(given) {}
    void visit(const ShapePair& pair, const Piece& ofA, const Piece& ofB) override {
      if (!callback(pair, ofA, ofB)) stop();
    }
    const Visit& callback;
  };
  Near(origin, visit).run(a, b);
}

}  // namespace hitmask
