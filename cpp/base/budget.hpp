#pragma once

#include "base/clock.hpp"
#include "base/constants.hpp"

namespace hitmask {

/// Limits a search to a number of tests and a running time.
class Budget {
 public:
  Budget(double maxTests, double maxMilliseconds)
      : testLimit(maxTests), deadline(maxMilliseconds < infinity ? millisecondsNow() + maxMilliseconds : infinity) {}

  /// Counts one test. Returns false, without counting it, once either limit is reached.
  bool spend() {
    ranOut = ranOut || spent >= testLimit || (deadline < infinity && millisecondsNow() >= deadline);
    spent += ranOut ? 0 : 1;
    return !ranOut;
  }

  /// Whether spend() has failed, in which case the search was cut short and its answer is not valid.
  bool hasRunOut() const { return ranOut; }
  double tests() const { return spent; }

 private:
  double testLimit;
  double deadline;
  double spent = 0;
  bool ranOut = false;
};

}  // namespace hitmask
