#include "fuzz/support/input.hpp"

#include <algorithm>
#include <numbers>
#include <utility>

#include "base/constants.hpp"

namespace hitmask::fuzzing {

int Input::whole(int low, int high) {
  if (bytes.empty()) return low;
  return low + std::exchange(bytes, bytes.subspan(1))[0] % (high - low + 1);
}

double Input::number() {
  const int byte = whole(0, 255);
  const int small = (byte + 4) % 9 - 4;
  double value = small;
  if (byte >= 128) value = isTame || byte < 160 ? (whole(0, 200) - 100) / (byte % 2 == 0 ? 4.0 : 10.0) : wildNumber();
  std::shift_right(recent.begin(), recent.end(), 1);
  return recent[0] = std::clamp(value, -maxCoordinate, maxCoordinate);
}

double Input::wildNumber() {
  const double sign = flag() ? -1 : 1, earlier = recent[whole(0, 7)];
  switch (whole(0, 5)) {
    case 0:
      return sign * earlier;
    case 1:
      return earlier * (1 + sign * std::ldexp(1, -whole(1, 52)));
    case 2:
      return sign * std::pow(10, whole(-15, 15));
    case 3:
      return sign * std::ldexp(1, -5 * whole(0, 214));
    case 4:
      return earlier + sign * std::pow(10, whole(-18, 3));
    default:
      const double digits = whole(0, 255) / 255.0;
      return sign * std::ldexp(1 + digits, whole(-60, 50));
  }
}

double Input::positive() {
  const double size = length();
  return size > 0 ? size : 1;
}

double Input::angle() {
  const int kind = whole(0, 3);
  return kind < 2 ? 0 : (kind == 2 ? whole(-8, 8) * std::numbers::pi / 4 : number());
}

}  // namespace hitmask::fuzzing
