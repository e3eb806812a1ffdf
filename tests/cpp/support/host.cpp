#include <chrono>

#include "base/clock.hpp"
#include "base/status.hpp"

void hitmask::unwindCall(Status why) {
  throw why;
}

double hitmask::millisecondsNow() {
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch()).count();
}
