#pragma once

#include <span>

#include "math/vec.hpp"

namespace hitmask {

/// The mean and spread of some convex rings: by area, or where they have none, by their corners.
class Moments {
 public:
  /// Sums are counted from the origin, which should be near the rings.
  explicit Moments(Vec nearby) : origin(nearby) {}

  void add(std::span<const Vec> ring);

  /// Not before something is added.
  Vec centroid() const;
  /// A unit vector along which they spread most: the first principal component.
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
