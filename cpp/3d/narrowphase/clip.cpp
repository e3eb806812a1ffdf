#include "3d/narrowphase/clip.hpp"

namespace hitmask::dim3 {

Faces clipByPlanes(const Convex& subject, const Convex& window, double inset, PairCache& cache) {
  Vector<Plane> planes = planesOf(window);
  const Vec towards = cache.hasAxis ? cache.axis : window.centre() - subject.centre();
  std::swap(planes[0],
            *std::ranges::min_element(planes, {}, [&](const Plane& plane) { return dot(plane.normal, towards); }));
  Faces left;
  if (-subject.supportDistance(-planes[0].normal) <= planes[0].offset - inset) addFacesOf(subject, left);
  for (const Plane& plane : planes) {
    left = subject.isPolyhedron() ? clippedSolid(std::move(left), plane.grown(-inset))
                                  : clipped(left, plane.grown(-inset));
    if (!left.points.empty()) continue;
    cache.keepAxis(-plane.normal);
    break;
  }
  return left;
}

}  // namespace hitmask::dim3
