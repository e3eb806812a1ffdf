#pragma once

#include "3d/narrowphase/epa.hpp"
#include "3d/shape/shape_view.hpp"

namespace hitmask::dim3 {

/// A short way for b out of a, for views that overlap and are not both convex. Their origin is a's anchor.
Separation escape(const ShapeView& a, const ShapeView& b);

}  // namespace hitmask::dim3
