#pragma once

#include "space/narrow/epa.hpp"
#include "space/shape/figure.hpp"

namespace hitmask::space {

/// A short way for b out of a, for figures that overlap and are not both convex. Their origin is a's anchor.
Separation escape(const Figure& a, const Figure& b);

}  // namespace hitmask::space
