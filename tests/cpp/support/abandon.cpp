#include "core/status.hpp"

void hitmask::abandonCall(Status why) {
  throw why;
}
