#pragma once

#include <span>

#include "math/vec.hpp"

namespace hitmask {

/// The nearest motion to `wish` that goes into none of the planes with these unit normals. It is the wish itself, a
/// slide along one plane, in 3D a slide along the crease of two, or zero.
template <class Vec>
[[gnu::noinline]] Vec clipMotion(Vec wish, std::span<const Vec> normals) {
  const double roundoff = 1e-13 * largest(wish);
  Vec best(0);
  // Each candidate is a projection of the wish, so the longest is the nearest.
  const auto offer = [&](Vec motion) {
    for (const Vec normal : normals) {
      if (glm::dot(motion, normal) < -roundoff) return;
    }
    if (glm::dot(motion, motion) > glm::dot(best, best)) best = motion;
  };
  offer(wish);
  for (const Vec& normal : normals) {
    offer(wish - normal * glm::dot(wish, normal));
    if constexpr (Vec::length() == 3) {
      for (const Vec other : std::span(normals.data(), &normal)) {
        const Vec crease = glm::cross(normal, other);
        if (largest(crease) > 1e-9) offer(crease * (glm::dot(wish, crease) / glm::dot(crease, crease)));
      }
    }
  }
  return best;
}

}  // namespace hitmask
