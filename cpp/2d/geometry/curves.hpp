#pragma once

#include <cstdint>

#include "math/rings.hpp"

namespace hitmask {

/// Each command is followed by the arguments of the canvas method of that name. `svgArc` has those of SVG's A command.
enum class PathCommand : std::uint8_t {
  moveTo,
  lineTo,
  quadraticCurveTo,
  bezierCurveTo,
  arcTo,
  ellipse,
  svgArc,
  closePath
};

/// The subpaths as rings, whose chords stray from the curves by at most the tolerance. Unwinds the call if that takes
/// over maxVertices.
Rings flattenPath(std::span<const double> commands, double tolerance);

}  // namespace hitmask
