#pragma once

#include "query/pairing.hpp"

namespace hitmask {

/// A convex leaf of a figure.
struct Piece {
  const Convex& shape;
  Figure::Node node;
};

/// The one walk over the pieces of two shapes of any kinds. Each query gives it a bound, and it visits the pairs of
/// pieces whose bounds are within the cutoff, the more promising first.
class Search {
 public:
  explicit Search(Vec frameOrigin) : origin(frameOrigin) {}

  void run(const PlacedShape& a, const PlacedShape& b);
  void run(const Figure& a, const Figure& b);

  /// Of the frame that the pieces are in.
  Vec origin;

 protected:
  ~Search() = default;

  /// At most the value of any pair of pieces within the parts. Infinite if none matters.
  virtual double bound(const Pairing& pairing, const Part& a, const Part& b) { return pairing.clearance(a, b); }
  virtual void visit(const Pairing& pairing, const Piece& a, const Piece& b) = 0;
  /// Searches two figures of which neither is a compound.
  virtual void searchLeaves(const Pairing& pairing) { descend(pairing); }

  void descend(const Pairing& pairing);
  void stop() { isStopped = true; }

  double cutoff = 0;

 private:
  bool matters(double value) const { return !isStopped && value <= cutoff && value < infinity; }
  void descend(const Pairing& pairing, const Part& a, const Part& b);
  void meet(const Pairing& pairing, Figure::Node a, Figure::Node b);

  bool isStopped = false;
};

/// Calls visit(pairing, piece of a, piece of b) for the pairs that may touch, until it returns false.
template <class Visit>
void forEachNearPair(const PlacedShape& a, const PlacedShape& b, Vec origin, const Visit& visit) {
  struct Near final : Search {
    Near(Vec frameOrigin, const Visit& given) : Search(frameOrigin), callback(given) {}
    void visit(const Pairing& pairing, const Piece& ofA, const Piece& ofB) override {
      if (!callback(pairing, ofA, ofB)) stop();
    }
    const Visit& callback;
  };
  Near(origin, visit).run(a, b);
}

}  // namespace hitmask
