#pragma once

#include <optional>

#include "2d/geometry/hit.hpp"
#include "base/sort_key.hpp"
#include "broadphase/pairs.hpp"

namespace hitmask {

/// The hits that the sweeps of one detect() found, by pair.
class ImpactLog {
 public:
  void clear() {
    keys.clear();
    hits.clear();
  }

  /// The pair's lower index must come first, and the hit's normal must point out of the other.
  [[clang::minsize]] void add(IndexPair pair, const Hit& hit) {
    hits.push_back(hit);
    keys.push_back({static_cast<double>(pair.a), static_cast<double>(pair.b), static_cast<int>(hits.size()) - 1});
  }

  /// Takes the other's hits, which find() can then give. Cannot fail.
  void takeFrom(ImpactLog& other) {
    keys.swap(other.keys);
    hits.swap(other.hits);
    sortByKey(keys);
  }

  /// The normal points out of b.
  std::optional<Hit> find(int a, int b) const {
    const SortKey wanted{static_cast<double>(std::min(a, b)), static_cast<double>(std::max(a, b))};
    const SortKey* found = std::lower_bound(keys.begin(), keys.end(), wanted);
    if (found == keys.end() || found->key != wanted.key || found->tie != wanted.tie) return std::nullopt;
    const Hit& hit = hits[found->index];
    return Hit{hit.time, hit.point, a < b ? hit.normal : -hit.normal};
  }

 private:
  KeptVector<SortKey> keys;
  KeptVector<Hit> hits;
};

}  // namespace hitmask
