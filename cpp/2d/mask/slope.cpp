#include "2d/mask/slope.hpp"

#include "2d/mask/contour.hpp"

namespace hitmask {
namespace {

/// Pixels. A longer tread is level ground.
constexpr int maxTread = 64;
/// Pixels on each side. The slope is then right to about two degrees.
constexpr double window = 12;
/// Pixels. Nearer than this to an outer corner is on it.
constexpr double onCorner = 1e-3;

/// The boundary edge nearest the point, of the four that meet at the nearest corner.
std::optional<Contour> edgeAt(const Mask& mask, Vec point) {
  const glm::ivec2 corner(floorWithin(point.x + 0.5, 0, mask.width()), floorWithin(point.y + 0.5, 0, mask.height()));
  std::optional<Contour> nearest;
  double most = -infinity;
  for (const glm::ivec2 heading : {glm::ivec2(1, 0), glm::ivec2(0, 1), glm::ivec2(-1, 0), glm::ivec2(0, -1)}) {
    Contour edge{corner, heading};
    const bool isOnRight = edge.isSolidAhead(mask, edge.towardSolid());
    const double along = glm::dot(point - Vec(corner), Vec(heading));
    if (isOnRight == edge.isSolidAhead(mask, -edge.towardSolid()) || along <= most) continue;
    most = along;
    nearest = {corner, heading, isOnRight ? 1 : -1};
  }
  return nearest;
}

/// Walks to the next outer corner, and returns how many inner ones it passed. Over 1 if there is none nearby.
int walkToOuterCorner(const Mask& mask, Contour& contour) {
  int innerCorners = 0;
  for (int steps = 0; steps <= maxTread && innerCorners < 2; steps++) {
    const int turn = contour.step(mask);
    if (turn > 0) return innerCorners;
    innerCorners -= turn;
  }
  return 2;
}

/// Of a stair, from one outer corner to the next: its run over its rise. 0 if neither is one pixel.
double flatnessOf(glm::ivec2 stair) {
  const Vec size = magnitudes(Vec(stair));
  return std::min(size.x, size.y) == 1 ? size.x / size.y : 0;
}

/// From an outer corner, follows the stairs that are like the one before. Returns the last one's corner.
glm::ivec2 followFlight(const Mask& mask, Contour contour, double flatness, Vec point) {
  glm::ivec2 reached = contour.corner;
  do {
    if (walkToOuterCorner(mask, contour) != 1) break;
    const double next = flatnessOf(contour.corner - reached);
    if (next < flatness / 2 || next > flatness * 2) break;
    flatness = next;
    reached = contour.corner;
  } while (glm::distance(Vec(reached), point) < window);
  return reached;
}

}  // namespace

std::optional<Vec> slopeAt(const Mask& mask, Vec point) {
  const std::optional<Contour> edge = edgeAt(mask, point);
  if (!edge) return std::nullopt;
  Contour ahead = *edge, behind{edge->corner + edge->heading, -edge->heading, -edge->hand};
  if (walkToOuterCorner(mask, ahead) + walkToOuterCorner(mask, behind) != 1) return std::nullopt;
  const double flatness = flatnessOf(ahead.corner - behind.corner);
  if (flatness == 0) return std::nullopt;
  const Vec first(followFlight(mask, behind, flatness, point)), last(followFlight(mask, ahead, flatness, point));
  const bool isLoneStair = first == Vec(behind.corner) && last == Vec(ahead.corner);
  const bool isAtEnd = std::min(glm::distance(first, point), glm::distance(last, point)) < onCorner;
  return isLoneStair || isAtEnd ? std::nullopt : std::optional(last - first);
}

}  // namespace hitmask
