#pragma once

#include "base/clock.hpp"
#include "base/constants.hpp"

namespace hitmask {

/// How many tests a search may make, and for how long.
class Budget {
 public:
  Budget(double maxTests, double maxMilliseconds)
      : most(maxTests), deadline(maxMilliseconds < infinity ? millisecondsNow() + maxMilliseconds : infinity) {}

  /// Counts one test, if there is room for it.
  bool spend() {
    ranOut = ranOut || spent >= most || (deadline < infinity && millisecondsNow() >= deadline);
    spent += ranOut ? 0 : 1;
    return !ranOut;
  }

  /// Whether a test was refused, so that the search's answer does not count.
  bool hasRunOut() const { return ranOut; }
  double tests() const { return spent; }

 private:
  double most;
  double deadline;
  double spent = 0;
  bool ranOut = false;
};

}  // namespace hitmask
