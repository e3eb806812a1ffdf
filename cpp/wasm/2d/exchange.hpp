#pragma once

#include <array>
#include <cstdint>

#include "2d/mask/transfer.hpp"
#include "2d/shape/store.hpp"
#include "wasm/channel.hpp"

/// The memory through which shapes and pixels travel. web/core/ reads and writes the same layout.
namespace hitmask::bindings {

/// One `{ shape, ... }` wrapper.
struct Layer {
  double isMatrix;
  /// x, y, rotation, scaleX, scaleY, pivotX, pivotY; or a, b, c, d, e, f.
  std::array<double, 7> numbers;
};

/// A placed shape, outermost layer first.
struct Operand {
  double kind;
  double handle;
  double depth;
  std::array<double, 5> numbers;
  std::array<Layer, maxNesting> layers;
};

/// Small enough to stay in the processor's first cache between JavaScript's write and the module's read.
inline constexpr int transferPixels = 1 << 13;

struct Exchange {
  std::array<Operand, 2> operands;
  std::array<std::uint32_t, transferPixels + 2 * rgbaMargin> transfer;

  std::uint32_t* transferStart() { return transfer.data() + rgbaMargin; }
};

extern Exchange exchange;
using store::masks;

/// Takes the rings that JavaScript wrote to the list: for each, its number of points and then their coordinates.
Rings takeRings();
/// The same form, as a reply.
int replyRings(const Rings& rings, double scale = 1);

/// Returns the new handle.
int adopt(Mask mask);

/// Unwinds the call if its placement is out of range.
PlacedShape operand(int index);

/// Returns use(mask), or a status.
template <class Use>
int withMask(int handle, Use use) {
  Mask* mask = masks.find(handle);
  return mask == nullptr ? code(Status::disposed) : use(*mask);
}

}  // namespace hitmask::bindings
