#pragma once

#include <span>

#include "2d/shape/shape.hpp"

namespace hitmask {

/// A node of a force simulation. JavaScript writes these fields directly.
struct Particle {
  /// The predicted position. NaN excludes the particle.
  Vec position;
  /// For each axis, 1 if the particle may move along it, or 0 if it is fixed.
  Vec freedom;
  /// As in d3, it may be negative: two circles keep the sum of their radii apart.
  double radius;
  /// An index into the shapes, or negative for a circle.
  double shape;
};

/// Pushes overlapping particles apart, one pair after another, by `strength` times their penetration depth. The smaller
/// particle of a pair moves more. Particles that start on one line leave it.
void collide(std::span<Particle> particles, std::span<const PlacedShape> shapes, double strength, int iterations);

}  // namespace hitmask
