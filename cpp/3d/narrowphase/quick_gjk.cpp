#include "3d/narrowphase/quick_gjk.hpp"

#include <utility>

namespace hitmask::dim3 {
namespace {

using simd::as, simd::F32x4, simd::F64x2, simd::load, simd::U32x4;

constexpr std::size_t maxVertices = 32;
constexpr int maxSteps = 12;
/// The safety margin, as a fraction of the radius. It is several times the accumulated rounding error.
constexpr float marginFraction = 4e-5F;
/// A product under this may have lost its digits to underflow.
constexpr float minReliable = 1e-30F;

/// A float32 3D vector, with 0 in the last lane.
using FloatVec = F32x4;

[[gnu::always_inline]] inline FloatVec toFloatVec(const Vec& v) {
  return simd::narrow(F64x2{v.x, v.y}, F64x2{v.z, 0});
}
[[gnu::always_inline]] inline FloatVec rotateLanes(FloatVec v) {
  return __builtin_shufflevector(v, v, 1, 2, 0, 3);
}
[[gnu::always_inline]] inline FloatVec floatCross(FloatVec u, FloatVec v) {
  return rotateLanes(u * rotateLanes(v) - rotateLanes(u) * v);
}
[[gnu::always_inline]] inline float sumOf(FloatVec v) {
  return v[0] + v[1] + v[2];
}

/// The transformed vertices of a hull in float32, relative to its centre.
class FloatHull {
 public:
  [[gnu::noinline]] FloatHull(const Hull& hull, const Linear& map) : count(hull.vertices.size()) {
    const FloatVec ofX = toFloatVec(map[0]), ofY = toFloatVec(map[1]), ofZ = toFloatVec(map[2]);
    for (std::size_t first = 0; first < count; first += 4) {
      const auto [x, y, z] = hull.fourVerticesFrom(first);
#pragma unroll
      for (int axis = 0; axis < 3; axis++)
        simd::store(&axes[axis][first], x * ofX[axis] + y * ofY[axis] + z * ofZ[axis]);
    }
  }

  /// The support point. Each vertex's index replaces the low bits of its projection, so that one maximum finds both.
  [[gnu::always_inline]] FloatVec farthest(FloatVec direction) const {
    const auto heightsAt = [&](unsigned first) {
      const auto along = [&](int axis) { return load<F32x4>(&axes[axis][first]) * direction[axis]; };
      return as<F32x4>((as<U32x4>(along(0) + along(1) + along(2)) & ~unsigned{maxVertices - 1}) |
                       (U32x4{0, 1, 2, 3} + first));
    };
    F32x4 highest = heightsAt(0);
    for (unsigned first = 4; first < count; first += 4) highest = simd::greater(highest, heightsAt(first));
    highest = simd::greater(highest, __builtin_shufflevector(highest, highest, 2, 3, 0, 1));
    highest = simd::greater(highest, __builtin_shufflevector(highest, highest, 1, 0, 3, 2));
    const std::size_t index = as<U32x4>(highest)[0] % maxVertices;
    return FloatVec{axes[0][index], axes[1][index], axes[2][index], 0};
  }

 private:
  std::size_t count;
  std::array<std::array<float, maxVertices>, 3> axes;
};

}  // namespace

// The simplex only suggests directions. Each answer is verified on its own: false by a separating plane, true by a
// tetrahedron around the origin.
[[gnu::noinline]] std::optional<bool> meetIfClearCut(const Hull& a, const Linear& mapA, const Hull& b,
                                                     const Linear& mapB, Vec between, double squaredRadius) {
  if (squared(between) > 4.01 * squaredRadius) return false;
  if (std::max(a.vertices.size(), b.vertices.size()) > maxVertices || !(squaredRadius > 1e-8 && squaredRadius < 1e12))
    return std::nullopt;
  const FloatHull ofA(a, mapA), ofB(b, mapB);
  const float margin = marginFraction * std::sqrt(static_cast<float>(squaredRadius));
  const FloatVec shift = toFloatVec(between);
  // The simplex in the Minkowski difference, newest vertex first. A triangle is wound so that the origin is behind it.
  FloatVec p{}, q{}, r{}, towards = shift;
  for (int step = 0; step < maxSteps; step++) {
    const FloatVec next = (shift - ofA.farthest(towards)) + ofB.farthest(-towards);
    const float height = sumOf(next * towards);
    if (height > -minReliable) {
      return height > margin * sumOf(__builtin_elementwise_abs(towards)) + minReliable ? std::optional(false)
                                                                                       : std::nullopt;
    }
    if (step < 2) {
      towards = step == 0 ? next : floatCross(p - next, floatCross(next, p));
      q = std::exchange(p, next);
      continue;
    }
    if (step > 2) {
      // Each is the origin's distance beyond the face opposite that vertex, times twice the face's area.
      const FloatVec acrossP = floatCross(next, p), acrossQr = floatCross(q, r);
      const float withoutP = sumOf(next * acrossQr), withoutQ = -sumOf(acrossP * r), withoutR = sumOf(acrossP * q);
      const float most = std::max({withoutP, withoutQ, withoutR});
      if (most <= 0) {
        const float area = sumOf((p * p + q * q) + (r * r + next * next));
        return std::min(-most, sumOf(p * acrossQr)) > margin * area + minReliable ? std::optional(true) : std::nullopt;
      }
      if (most == withoutP) {
        p = r;
      } else if (most == withoutQ) {
        q = r;
      }
    }
    towards = floatCross(p - next, q - next);
    r = std::exchange(q, std::exchange(p, next));
    if (sumOf(towards * p) < 0) {
      towards = -towards;
      std::swap(q, r);
    }
  }
  return std::nullopt;
}

}  // namespace hitmask::dim3
