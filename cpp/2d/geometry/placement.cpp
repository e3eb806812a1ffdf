#include "2d/geometry/placement.hpp"

namespace hitmask {

Placement Placement::from(const Linear& linear, Vec translation) {
  const double diagonal = linear[0].x * linear[1].y, other = linear[0].y * linear[1].x;
  const bool cancels = std::abs(diagonal - other) <= 2 * epsilon * std::abs(diagonal);
  return {linear, Vec(0), translation, cancels ? 0 : diagonal - other};
}

}  // namespace hitmask
