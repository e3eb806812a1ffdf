#pragma once

#include "layout/packing.hpp"

namespace hitmask {

/// In the order of their names in web/charts/options.ts. With `given`, rows go by their ranks.
enum class Priority : std::uint8_t { none, ascending, descending, largest, random, given };

/// A column for each row. A row whose value is NaN is missing.
struct SwarmRows {
  std::span<const double> values;
  std::span<const double> radii;
  std::span<const double> baselines;
  /// Each of these may be empty. A shape is an index, or negative for a circle; a previous height may be NaN.
  std::span<const double> shapes;
  std::span<const double> previous;
  std::span<const double> ranks;
};

struct SwarmSettings {
  PackingRules rules;
  Priority priority = Priority::none;
  double seed = 0;
  std::span<const Profile> profiles;
};

struct Swarm {
  /// For each row. NaN if it is not placed.
  Vector<double> heights;
  /// Rows, in no order.
  Vector<int> overflowed;
  Interval extent;
  double scale = 1;
};

Swarm layOutSwarm(const SwarmRows& rows, const SwarmSettings& settings);

}  // namespace hitmask
