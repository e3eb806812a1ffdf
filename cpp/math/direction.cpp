#include "math/direction.hpp"

#include <cmath>
#include <numbers>

#include "base/constants.hpp"
#include "base/scalar.hpp"

namespace hitmask {
namespace {

using simd::F64x2;

/// Cosine and sine on [-pi/4, pi/4], side by side, by Taylor series cut where the next term is below rounding.
F64x2 directionNearZero(double angle) {
  constexpr int terms = 9;
  struct Series {
    F64x2 coefficient[terms];
  };
  static constexpr Series series = [] {
    Series made{};
    double cosine = 1, sine = 1;
    for (int k = 0; k < terms; k++) {
      made.coefficient[k] = F64x2{cosine, sine};
      cosine /= -(2 * k + 1) * (2 * k + 2);
      sine /= -(2 * k + 2) * (2 * k + 3);
    }
    return made;
  }();
  // Grouped in pairs (Estrin's scheme), so that the products do not wait for each other.
  const F64x2* c = series.coefficient;
  const double z = angle * angle, z2 = z * z, z4 = z2 * z2;
  const F64x2 tail = (c[1] + c[2] * z) + (c[3] + c[4] * z) * z2 + ((c[5] + c[6] * z) + (c[7] + c[8] * z) * z2) * z4;
  const F64x2 lead{1, angle};
  return lead + tail * z * lead;
}

}  // namespace

F64x2 direction(double angle) {
  // Cody and Waite's reduction, with pi/2 cut into pieces of 24 bits or fewer: their products with the number of
  // quarter turns are exact below 2^29 of them. Beyond that the error is within the rounding of the angle itself.
  constexpr double quarterHigh = 0x1.921fb4p0, quarterMiddle = 0x1.4442dp-24, quarterLow = 0x1.8469898cc517p-48;
  const double quarters = std::nearbyint(angle * (2 / std::numbers::pi));
  double rest = ((angle - quarters * quarterHigh) - quarters * quarterMiddle) - quarters * quarterLow;
  if (std::abs(rest) <= lesser(2 * epsilon * std::abs(angle), 1e-12)) rest = 0;

  // A table look-up, since a branch on the quadrant is unpredictable.
  static constexpr F64x2 axes[]{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 0}};
  const F64x2 near = directionNearZero(rest);
  const int quadrant = simd::wholeToInts(F64x2{quarters, quarters})[0] & 3;
  return axes[quadrant] * near[0] + axes[quadrant + 1] * near[1];
}

}  // namespace hitmask
