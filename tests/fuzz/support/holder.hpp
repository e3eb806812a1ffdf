#pragma once

#include <vector>

namespace hitmask::fuzzing {

/// Keeps the data of 2D or 3D shapes alive until one fuzz input is done.
template <class Shape>
class Holder {
 public:
  Holder() = default;
  Holder(const Holder&) = delete;
  Holder& operator=(const Holder&) = delete;
  ~Holder() {
    for (const Shape& shape : held) releaseData(shape);
  }

 protected:
  Shape hold(const Shape& shape) { return held.emplace_back(shape); }

 private:
  std::vector<Shape> held;
};

}  // namespace hitmask::fuzzing
