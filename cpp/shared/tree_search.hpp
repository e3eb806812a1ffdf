#pragma once

#include "broadphase/box_tree.hpp"

/// The member functions of PairTraversal are in shared/tree_search_steps.hpp, which each dimension compiles once.
namespace hitmask {

/// A convex piece of a shape, and the leaf of the shape's tree that it comes from.
template <class Convex>
struct PieceOf {
  const Convex& shape;
  TreeNode node;
};

/// The branch-and-bound traversal of two shapes' trees, for shapes of any kind. A query subclasses it and supplies
/// bound() and visit(). Pairs of convex pieces whose bound is within the cutoff are visited depth first, lower bounds
/// first.
template <class ShapePair>
class PairTraversal {
 public:
  using ShapeView = typename ShapePair::Side;
  using Part = typename ShapePair::SidePart;
  using PlacedShape = std::remove_cvref_t<decltype(ShapeView::placed)>;
  using Vec = typename PlacedShape::Point;
  using Convex = decltype(ShapeView::whole);
  using Piece = PieceOf<Convex>;

  explicit PairTraversal(Vec frameOrigin) : origin(frameOrigin) {}

  void run(const PlacedShape& a, const PlacedShape& b);
  void run(const ShapeView& a, const ShapeView& b);

  /// The origin of the frame that the pieces are given in.
  Vec origin;

 protected:
  ~PairTraversal() = default;

  /// A lower bound on the query's value for any pair of pieces within the two parts. Infinity prunes the pair.
  virtual double bound(const ShapePair& pair, const Part& a, const Part& b) { return pair.clearance(a, b); }
  virtual void visit(const ShapePair& pair, const Piece& a, const Piece& b) = 0;
  /// Searches a pair in which either shape is a compound.
  virtual void searchCompounds(const ShapePair& pair) { descend(pair); }
  /// Searches a pair in which neither shape is a compound.
  virtual void searchLeaves(const ShapePair& pair) { descend(pair); }

  void descend(const ShapePair& pair);
  void stop() { isStopped = true; }

  double cutoff = 0;

 private:
  bool isWithinCutoff(double value) const { return !isStopped && value <= cutoff && value < infinity; }
  void descend(const ShapePair& pair, const Part& a, const Part& b);
  void visitLeafPair(const ShapePair& pair, TreeNode a, TreeNode b);

  bool isStopped = false;
};

}  // namespace hitmask
