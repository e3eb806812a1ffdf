#pragma once

#include <optional>

#include "2d/shape/shape.hpp"
#include "base/vector.hpp"

namespace hitmask {

struct FillItem {
  /// An index into FillSettings::shapes, or negative for a row that has none.
  double shape;
  /// NaN for the middle of `within`.
  Vec near;
};

struct FillSettings {
  std::span<const PlacedShape> shapes;
  PlacedShape within;
  std::optional<PlacedShape> obstacles;
  /// At least one.
  std::span<const double> rotations;
  double padding = 0;
  /// Whether to scale all items down until they fit.
  bool shrinks = false;
  double seed = 0;
};

/// NaN for an item that is not placed.
struct FillRecord {
  Vec position{notANumber};
  double rotation = notANumber;
};

struct Filling {
  Vector<FillRecord> records;
  double scale = 1;
};

/// Puts each item in turn at a free place close to its goal, wholly inside `within`, as in a word cloud. Places lie on
/// a grid, whose cells are about a twentieth of a typical item's size.
Filling fillShape(std::span<const FillItem> items, const FillSettings& settings);

}  // namespace hitmask
