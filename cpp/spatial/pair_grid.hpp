#pragma once

#include <span>

#include "geometry/box.hpp"

namespace hitmask {

struct IndexPair {
  int a;
  int b;
};

class PairSink {
 public:
  virtual void take(std::span<const IndexPair> pairs) = 0;

 protected:
  ~PairSink() = default;
};

/// Gives the sink, a batch at a time, each pair of boxes that overlap or touch. Empty boxes meet nothing.
///
/// It sorts the boxes into a grid that wraps round, so it needs no bounds. Those much larger than most look the others
/// up in that grid, and then get a coarser one.
void findMeetingPairs(std::span<const Box> boxes, PairSink& sink);

}  // namespace hitmask
