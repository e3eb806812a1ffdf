#pragma once

#include "shared/character/mover.hpp"

namespace hitmask {

/// The minimum translation out of these bodies taken as one compound. Adding up a push out of each would overshoot.
template <class Space>
[[clang::minsize]] typename Space::Vec pushOutOfAll(const Obstacles<Space>& obstacles, std::span<const int> indices) {
  using PlacedShape = typename Space::PlacedShape;
  const auto& bodies = obstacles.query.bodies;
  if (indices.size() == 1) return pushOf(contact(bodies.placed(indices[0]), obstacles.shape));
  // It is static so that the next call can release it if this one is unwound.
  static PlacedShape all;
  releaseData(std::exchange(all, {}).shape);
  auto& compound = Space::makeCompound(all.shape);
  all.placement.anchor = obstacles.shape.placement.anchor;
  for (const int index : indices) {
    PlacedShape child = bodies.placed(index);
    child.placement.anchor -= all.placement.anchor;
    compound.add(child);
  }
  compound.finish();
  const auto push = pushOf(contact(all, obstacles.shape));
  releaseData(std::exchange(all, {}).shape);
  return push;
}

/// Slides the shape up to `reach` in each direction of a fan, through the bodies that `others` ignores. From each place
/// that is free of `all`, it slides back as near to the start as it can. Returns the nearest such place.
template <class Space, class Vec = typename Space::Vec>
[[clang::minsize]] std::optional<Vec> searchFan(Obstacles<Space>& all, Obstacles<Space>& others, double reach) {
  // The directions lead to the points on the surface of a small lattice.
  constexpr int radius = Vec::length() == 2 ? 2 : 1, side = 2 * radius + 1, count = Vec::length() == 2 ? 25 : 27;
  std::optional<Vec> nearest;
  for (int point = 0; point < count; point++) {
    Vec way;
    for (int axis = 0, digits = point; axis < Vec::length(); axis++, digits /= side) way[axis] = digits % side - radius;
    if (largest(way) < radius) continue;
    Mover<Space> out(others, {});
    out.slide(unit(way) * reach);
    if (!all.overlappedAt(out.moved).empty()) continue;
    Mover<Space> back(all, {});
    back.moved = out.moved;
    back.slide(-out.moved);
    if (!nearest || glm::length(back.moved) < glm::length(*nearest) - all.hair) nearest = back.moved;
  }
  return nearest;
}

/// A short move of at most `maxDistance` that frees a shape, and passes through no body that it does not overlap now.
template <class Space, class Vec = typename Space::Vec>
[[clang::minsize]] std::optional<Vec> findWayOut(Obstacles<Space>& all, double maxDistance) {
  all.ignoresOneWay = true;
  const Vector<int> overlapped = all.overlappedAt(Vec(0));
  if (overlapped.empty()) return Vec(0);
  Obstacles<Space> others = all;
  Vector<int> passable;
  for (const int index : overlapped) {
    if (!all.isSqueezedIn(index)) passable.push_back(index);
  }
  others.ignored = passable;
  const Vec shortest = pushOutOfAll(all, overlapped);
  if (glm::length(shortest) > maxDistance + all.hair) return std::nullopt;
  if (!others.cast(Vec(0), shortest) && all.overlappedAt(shortest).empty()) return shortest;

  // No way out is longer than the way across all that it overlaps.
  auto around = all.box;
  for (const int index : overlapped) around.include(safeBoxOf(all.query.bodies.placed(index)));
  const double limit = lesser(maxDistance, 2 * (glm::length(around.size()) + all.size));
  for (double reach = greater(glm::length(shortest), all.size / 16); true; reach *= 2) {
    const std::optional<Vec> found = searchFan(all, others, lesser(2 * reach, limit));
    if (found || 2 * reach >= limit) return found;
  }
}

}  // namespace hitmask
