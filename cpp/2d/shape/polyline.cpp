#include "2d/shape/polyline.hpp"

#include "base/status.hpp"

namespace hitmask {

Polyline::Polyline(Vector<Vec> source) : points(std::move(source)) {
  if (points.empty()) unwindCall(Status::badArgument);
  if (points.size() > maxVertices) unwindCall(Status::tooManyVertices);
  points.resize(std::unique(points.begin(), points.end()) - points.begin());
  Vector<Box> boxes(last());
  for (int i = 0; i < last(); i++) boxes[i] = boxAround({&points[i], 2});
  tree = BoxTree(boxes);
}

void Polyline::keep() {
  memory::keep(points.data());
  tree.keep();
}

std::optional<Vec> Polyline::neighbour(int i, int step) const {
  if (i + step >= 0 && i + step <= last()) return points[i + step];
  return isClosed() ? std::optional(points[step > 0 ? 1 : last() - 1]) : std::nullopt;
}

}  // namespace hitmask
