#include "2d/mask/slope.hpp"

#include "2d/mask/contour.hpp"

namespace hitmask {
namespace {

/// In pixels. A step longer than this is level ground.
constexpr int maxTread = 64;
/// How far the staircase is followed on each side of the point, in pixels. Gives the slope to about two degrees.
constexpr double window = 12;
/// In pixels. A point nearer than this to an outer corner counts as on the corner.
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

/// Walks to the next outer corner, and returns how many inner corners it passed. Over 1 if no outer corner is nearby.
int walkToOuterCorner(const Mask& mask, Contour& contour) {
  int innerCorners = 0;
  for (int steps = 0; steps <= maxTread && innerCorners < 2; steps++) {
    const int turn = contour.step(mask);
    if (turn > 0) return innerCorners;
    innerCorners -= turn;
  }
  return 2;
}

/// The run over the rise of one step, given as the vector between two outer corners. 0 if neither is one pixel.
double flatnessOf(glm::ivec2 stair) {
  const Vec size = magnitudes(Vec(stair));
  return std::min(size.x, size.y) == 1 ? size.x / size.y : 0;
}

/// From an outer corner, follows steps while each is within a factor of 2 in flatness of the one before. Returns the
/// last outer corner reached.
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

std::optional<Vec> slopeNormalAt(const Mask& mask, const Linear& linear, Vec point, Vec outward) {
  const std::optional<Vec> slope = slopeAt(mask, glm::inverse(linear) * point);
  if (!slope) return std::nullopt;
  const Vec normal = perpendicular(unit(linear * *slope));
  return glm::dot(normal, outward) < 0 ? -normal : normal;
}

}  // namespace hitmask
