#pragma once

#include <span>

#include "2d/shape/shape.hpp"

namespace hitmask {

/// A node of a force simulation, as web/charts/collide.ts writes it.
struct Particle {
  /// Where it is about to be. NaN leaves it out.
  Vec position;
  /// 1 on each axis on which it gives way, else 0.
  Vec freedom;
  double radius;
  /// An index, or negative for a circle.
  double shape;
};

/// Moves overlapping particles apart, one pair after another, by that share of their overlap. The smaller moves more.
void collide(std::span<Particle> particles, std::span<const PlacedShape> shapes, double strength, int iterations);

}  // namespace hitmask
