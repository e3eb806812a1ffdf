#pragma once

#include "base/status.hpp"
#include "broadphase/pairs.hpp"

namespace hitmask {

/// The colliding pairs of the last detect(), and those that entered or exited since the one before. Each list is
/// sorted.
struct PairLog {
  Vector<IndexPair> current;
  Vector<IndexPair> entered;
  Vector<IndexPair> exited;

  /// Starts a new frame, whose pairs are `found` (sorted) plus the previous pairs for which stillHolds(pair) is true.
  /// Returns how many were carried over that way. Unwinds the call, having changed nothing, if there are over maxPairs.
  template <class StillHolds>
  std::size_t advance(std::span<const IndexPair> found, int maxPairs, const StillHolds& stillHolds) {
    PairLog next;
    next.current.resizeUnset(current.size() + found.size());
    next.entered.resizeUnset(found.size());
    next.exited.resizeUnset(current.size());
    IndexPair *kept = next.current.data(), *gained = next.entered.data(), *lost = next.exited.data();
    const auto order = [](IndexPair pair) { return std::uint64_t(pair.a) << 32 | unsigned(pair.b); };
    const IndexPair* fresh = found.data();
    for (const IndexPair old : current) {
      for (; fresh != found.data() + found.size() && order(*fresh) < order(old); fresh++) *kept++ = *gained++ = *fresh;
      const bool isFound = fresh != found.data() + found.size() && order(*fresh) == order(old);
      fresh += static_cast<int>(isFound);
      const bool stays = static_cast<bool>(static_cast<int>(isFound) | static_cast<int>(stillHolds(old)));
      *kept = *lost = old;
      kept += static_cast<int>(stays);
      lost += static_cast<int>(!stays);
    }
    for (; fresh != found.data() + found.size(); fresh++) *kept++ = *gained++ = *fresh;
    next.current.resizeUnset(kept - next.current.data());
    next.entered.resizeUnset(gained - next.entered.data());
    next.exited.resizeUnset(lost - next.exited.data());
    if (std::ssize(next.current) > maxPairs) unwindCall(Status::tooManyPairs);
    *this = std::move(next);
    for (Vector<IndexPair>* list : {&current, &entered, &exited}) memory::keep(list->data());
    return current.size() - found.size();
  }
};

}  // namespace hitmask
