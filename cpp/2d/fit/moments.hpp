#pragma once

#include <span>

#include "math/vec.hpp"

namespace hitmask {

/// The first and second moments of a set of convex rings, weighted by area, or by vertex if the rings have no area.
class Moments {
 public:
  /// Sums are taken relative to `nearby`, which should be near the rings to keep precision.
  explicit Moments(Vec nearby) : origin(nearby) {}

  void add(std::span<const Vec> ring);

  /// At least one ring must have been added.
  Vec centroid() const;
  /// The unit vector along which the rings spread most: the first principal component.
  Vec principalAxis() const;

 private:
  struct Sums {
    double weight = 0;
    Vec first{0};
    Vec squares{0};
    double product = 0;

    void add(Vec point, double pointWeight);
  };

  const Sums& sums() const { return ofArea.weight > 0 ? ofArea : ofCorners; }

  Vec origin;
  Sums ofArea;
  Sums ofCorners;
};

}  // namespace hitmask
