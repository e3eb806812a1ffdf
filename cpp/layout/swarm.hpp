#pragma once

#include "layout/packing.hpp"

namespace hitmask {

/// The order in which rows are placed. `ascending` and `descending` go by value, and `given` by SwarmRows::ranks.
/// `automatic` is `largest` for Method::compact, and otherwise `none`.
enum class Priority : std::uint8_t { automatic, none, ascending, descending, largest, random, given };

/// The input table, as columns with one entry for each row. A row whose value is NaN is missing.
struct SwarmRows {
  std::span<const double> values;
  std::span<const double> radii;
  std::span<const double> baselines;
  /// These columns are optional, and may be empty. A shape is an index into SwarmSettings::slabShapes, or
  /// negative for a circle. A previous height is NaN for a row that has none.
  std::span<const double> shapes;
  std::span<const double> previous;
  std::span<const double> ranks;
  /// These take the place of the settings of the same names. A band of NaN is no limit.
  std::span<const double> sides;
  std::span<const double> bands;
};

struct SwarmSettings {
  PackingRules rules;
  Side side = Side::both;
  double band = infinity;
  Priority priority = Priority::none;
  double seed = 0;
  /// How far tied values may move.
  double tolerance = 0;
  /// Overflow::shrink stops where the smallest item has this radius.
  double minRadius = 0;
  std::span<const SlabShape> slabShapes;
};

struct Swarm {
  /// For each row. NaN if the row is not placed.
  Vector<double> heights;
  /// For each row, if the settings let values move. Otherwise empty.
  Vector<double> values;
  /// The rows that did not fit the band, in no particular order.
  Vector<int> overflowed;
  /// The range of y that the placed items cover.
  Interval extent;
  double scale = 1;
};

/// Lays out a beeswarm plot: each row has its value as x, and gets a height (y) by the method in the settings.
Swarm layOutSwarm(const SwarmRows& rows, const SwarmSettings& settings);
/// The same for settings that have no shapes. It leaves out the code for them.
Swarm layOutCircles(const SwarmRows& rows, const SwarmSettings& settings);

}  // namespace hitmask
