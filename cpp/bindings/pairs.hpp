#pragma once

#include "bindings/channel.hpp"
#include "world/pair_log.hpp"
#include "world/stats.hpp"

namespace hitmask::bindings {

/// Replies with the stats, and then the address and count of the current, entered and exited pairs.
inline int replyPairs(const Stats& stats, const PairLog& pairs) {
  const auto& [current, entered, exited] = pairs;
  const auto count = [](const Vector<IndexPair>& pairs) { return static_cast<double>(pairs.size()); };
  reply({stats.boundTests, stats.exactTests, stats.falseHits, stats.cachedPairs, stats.broadMilliseconds,
         stats.narrowMilliseconds, address(current.data()), count(current), address(entered.data()), count(entered),
         address(exited.data()), count(exited)});
  return code(Status::ok);
}

}  // namespace hitmask::bindings
