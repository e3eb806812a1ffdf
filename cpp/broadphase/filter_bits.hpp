#pragma once

#include <cstdint>

namespace hitmask {

/// A collision filter: the categories that a body is in, and those that it collides with. The union of several bodies'
/// filters accepts whatever any of them does, so one test can rule them all out.
struct FilterBits {
  std::uint32_t category = 1;
  std::uint32_t collidesWith = ~0U;

  bool accepts(FilterBits other) const {
    return (category & other.collidesWith) != 0 && (other.category & collidesWith) != 0;
  }
  FilterBits operator|(FilterBits other) const {
    return {category | other.category, collidesWith | other.collidesWith};
  }
};

}  // namespace hitmask
