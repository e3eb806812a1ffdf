#pragma once

#include "2d/mask/mask.hpp"

namespace hitmask {

/// A cursor that follows the boundary between solid and clear pixels, from pixel corner to pixel corner.
struct Contour {
  glm::ivec2 corner;
  glm::ivec2 heading;
  /// 1 to keep the solid on the right, as seen on a canvas; -1 on the left.
  int hand = 1;

  glm::ivec2 towardSolid() const { return hand * glm::ivec2(-heading.y, heading.x); }

  /// Whether the pixel ahead of the corner, on that side, is solid.
  bool isSolidAhead(const Mask& mask, glm::ivec2 side) const {
    const glm::ivec2 diagonal = heading + side;
    return mask.get(corner.x + std::min(diagonal.x, 0), corner.y + std::min(diagonal.y, 0));
  }

  /// Advances along one pixel edge, then turns to follow the boundary. Returns 1 at an outer (convex) corner, -1 at an
  /// inner (concave) corner, or else 0.
  int step(const Mask& mask) {
    corner += heading;
    const glm::ivec2 side = towardSolid();
    // Trying the outer turn first separates pixels that touch only diagonally.
    const int turn = !isSolidAhead(mask, side) ? 1 : -static_cast<int>(isSolidAhead(mask, -side));
    if (turn != 0) heading = turn * side;
    return turn;
  }
};

}  // namespace hitmask
