#pragma once

#include "broadphase/box_tree.hpp"

/// Its members are in shared/tree_search_steps.hpp, which each dimension compiles once.
namespace hitmask {

/// A convex leaf of a view.
template <class Convex>
struct PieceOf {
  const Convex& shape;
  TreeNode node;
};

/// The one walk over the pieces of two shapes of any kinds. Each query gives it a bound, and it visits the pairs of
/// pieces whose bounds are within the cutoff, the more promising first.
template <class ShapePair>
class SearchOf {
 public:
  using ShapeView = typename ShapePair::Side;
  using Part = typename ShapePair::SidePart;
  using PlacedShape = std::remove_cvref_t<decltype(ShapeView::placed)>;
  using Vec = typename PlacedShape::Point;
  using Convex = decltype(ShapeView::whole);
  using Piece = PieceOf<Convex>;

  explicit SearchOf(Vec frameOrigin) : origin(frameOrigin) {}

  void run(const PlacedShape& a, const PlacedShape& b);
  void run(const ShapeView& a, const ShapeView& b);

  /// Of the frame that the pieces are in.
  Vec origin;

 protected:
  ~SearchOf() = default;

  /// At most the value of any pair of pieces within the parts. Infinite if none matters.
  virtual double bound(const ShapePair& pair, const Part& a, const Part& b) { return pair.clearance(a, b); }
  virtual void visit(const ShapePair& pair, const Piece& a, const Piece& b) = 0;
  /// Searches two views of which neither is a compound.
  virtual void searchLeaves(const ShapePair& pair) { descend(pair); }

  void descend(const ShapePair& pair);
  void stop() { isStopped = true; }

  double cutoff = 0;

 private:
  bool matters(double value) const { return !isStopped && value <= cutoff && value < infinity; }
  void descend(const ShapePair& pair, const Part& a, const Part& b);
  void meet(const ShapePair& pair, TreeNode a, TreeNode b);

  bool isStopped = false;
};

}  // namespace hitmask
