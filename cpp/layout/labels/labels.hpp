#pragma once

#include <optional>

#include "2d/shape/shape.hpp"
#include "base/vector.hpp"

namespace hitmask {

enum class LabelPosition : std::uint8_t {
  right,
  topRight,
  bottomRight,
  top,
  bottom,
  left,
  topLeft,
  bottomLeft,
  center
};

/// Columns with an entry for each row. A row with NaN for its x, y or radius has no mark. One without a mark, or with
/// NaN for its width or height, has no label.
struct LabelRows {
  std::span<const double> x, y, radius, width, height;
  /// Higher ones come first, and NaN last.
  std::span<const double> priority;
  /// A LabelPosition, or -1.
  std::span<const double> previous;
};

struct LabelSettings {
  /// In order of preference, without repeats.
  Vector<LabelPosition> positions;
  double gap = 0;
  double reach = 0;
  double padding = 0;
  std::optional<PlacedShape> obstacles;
  std::optional<PlacedShape> within;
};

/// Where a row's label went. What does not apply is NaN.
struct LabelRecord {
  Vec centre{notANumber};
  double position = notANumber;
  /// The leader line, from the edge of the mark to that of the box.
  Vec from{notANumber};
  Vec to{notANumber};
};

/// Places as many labels as it can beside their marks, clear of all marks, the obstacles and each other.
Vector<LabelRecord> placeLabels(const LabelRows& rows, const LabelSettings& settings);

}  // namespace hitmask
