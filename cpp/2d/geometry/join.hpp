#pragma once

#include "2d/geometry/trapezoids.hpp"

namespace hitmask {

/// The outline of a union of parts, each of which is filled by the rule, as rings for the even-odd rule. In `parts`, an
/// empty ring separates one part's rings from the next's. Returns no rings if the given ones already fill just that
/// union by the even-odd rule.
Rings joinParts(const Rings& parts, FillRule rule);

}  // namespace hitmask
