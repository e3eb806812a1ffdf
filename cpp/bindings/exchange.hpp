#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>

#include "core/registry.hpp"
#include "core/status.hpp"
#include "mask/mask.hpp"
#include "mask/transfer.hpp"

/// The memory through which arguments and results travel. web/core/ reads and writes the same layout.
namespace hitmask::bindings {

/// One `{ shape, ... }` wrapper.
struct Layer {
  double isMatrix;
  /// x, y, rotation, scaleX, scaleY, pivotX, pivotY; or a, b, c, d, e, f.
  std::array<double, 7> numbers;
};

/// A placed shape, outermost layer first.
struct Operand {
  double handle;
  double depth;
  std::array<Layer, maxNesting> layers;
};

/// Small enough to stay in the processor's first cache between JavaScript's write and the module's read.
inline constexpr int transferPixels = 1 << 13;

struct Exchange {
  std::array<Operand, 2> operands;
  std::array<double, 8> results;
  std::array<std::uint32_t, transferPixels + 2 * rgbaMargin> transfer;

  std::uint32_t* transferStart() { return transfer.data() + rgbaMargin; }
};

extern Exchange exchange;
extern Registry<Mask> masks;

constexpr int code(Status status) {
  return static_cast<int>(status);
}

/// Puts a few numbers where JavaScript will read them.
int reply(std::initializer_list<double> numbers);
/// The same for a list of any length, which JavaScript releases. Returns the length.
int replyList(Vector<double> numbers);

/// Returns the new handle, or a status.
int adopt(Mask mask);

Placement placementOf(const Operand& operand);

/// Returns use(mask), or a status.
template <class Use>
int withMask(int handle, Use use) {
  Mask* mask = masks.find(handle);
  return mask == nullptr ? code(Status::disposed) : use(*mask);
}

/// Returns use(the operand as a PlacedMask), or a status.
template <class Use>
int withOperand(int index, Use use) {
  const Operand& operand = exchange.operands[index];
  return withMask(static_cast<int>(operand.handle), [&](const Mask& mask) {
    const Placement placement = placementOf(operand);
    return placement.isWithinLimits() ? use(PlacedMask(mask, placement)) : code(Status::placementOutOfRange);
  });
}

template <class Use>
int withOperands(Use use) {
  return withOperand(
      0, [&](const PlacedMask& a) { return withOperand(1, [&](const PlacedMask& b) { return use(a, b); }); });
}

}  // namespace hitmask::bindings
