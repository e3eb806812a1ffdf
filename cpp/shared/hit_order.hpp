#pragma once

#include "base/sort_key.hpp"

namespace hitmask {

/// Sorts hits by time, breaking ties by the lower body index.
template <class BodyHit>
Vector<BodyHit> sortedHits(const Vector<BodyHit>& hits) {
  Vector<SortKey> order(hits.size());
  for (int i = 0; i < std::ssize(hits); i++) order[i] = {hits[i].hit.time, static_cast<double>(hits[i].body), i};
  sortByKey(order);
  Vector<BodyHit> sorted;
  for (const SortKey& entry : order) sorted.push_back(hits[entry.index]);
  return sorted;
}

}  // namespace hitmask
