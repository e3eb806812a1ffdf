#pragma once

#include "3d/narrowphase/epa.hpp"
#include "3d/shape/shape_view.hpp"

namespace hitmask::space {

/// A short way for b out of a, for figures that overlap and are not both convex. Their origin is a's anchor.
Separation escape(const Figure& a, const Figure& b);

}  // namespace hitmask::space
