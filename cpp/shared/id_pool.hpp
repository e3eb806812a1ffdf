#pragma once

#include <cstdint>

#include "broadphase/pairs.hpp"

namespace hitmask {

/// Allocates the indices of a world's bodies, in 2D or 3D, lowest free index first. The index of a removed body is not
/// reused until the exits of its pairs have been reported.
class IdPool {
 public:
  int slotCount() const { return static_cast<int>(slots.size()); }
  bool isLive(int index) const { return (slots[index] & live) != 0; }

  /// The lowest free index, or slotCount() if none is free. In that case the caller makes room for one more body, and
  /// calls grow().
  int nextFree();
  void grow();
  /// Marks the index as live. It must be free, or live already.
  void take(int index);

  /// Frees the index. If it occurs in `reported`, the pairs last reported, it is held back until endFrame() and the
  /// result is true. Cannot fail.
  bool release(int index, std::span<const IndexPair> reported);
  /// Frees the indices that were held back. Call it once the next set of pairs has been reported.
  void endFrame();

 private:
  /// A slot with neither flag is free, and one that is only `paired` is being held back.
  enum Flag : std::uint8_t { live = 1, paired = 2 };

  KeptVector<std::uint8_t> slots;
  /// Whether the slots in the reported pairs are flagged. A frame's first release() does that, as only it needs them.
  bool arePairsFlagged = false;
  int freeCount = 0;
  /// No slot below this index is free.
  int firstFree = 0;
};

}  // namespace hitmask
