#pragma once

#include <cstdint>

#include "broadphase/pairs.hpp"

namespace hitmask {

/// Hands out the indices of a world's bodies, in 2D or 3D: the lowest that is free, once no unreported exit names it.
class IdPool {
 public:
  int slotCount() const { return static_cast<int>(slots.size()); }
  bool isLive(int index) const { return slots[index] == Slot::live; }

  /// It is slotCount() if none is free. Then the caller makes room for one more, and calls grow().
  int nextFree();
  void grow();
  /// Of a free index, or one that is live already.
  void take(int index);

  /// Returns whether one of the last reported pairs names it, so that it is held back until endFrame().
  bool release(int index, std::span<const IndexPair> reported);
  /// Once other pairs are reported.
  void endFrame();

 private:
  enum class Slot : std::uint8_t { free, live, leaving };

  KeptVector<Slot> slots;
  KeptVector<int> leaving;
  /// Empty until a body is removed, since only such frames need it.
  KeptVector<bool> isPaired;
  int freeCount = 0;
  /// No slot below it is free.
  int firstFree = 0;
};

}  // namespace hitmask
