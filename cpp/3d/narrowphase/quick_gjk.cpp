#include "3d/narrowphase/quick_gjk.hpp"

#include <utility>

namespace hitmask::dim3 {
namespace {

using simd::as, simd::F32x4, simd::F64x2, simd::load, simd::U32x4;

constexpr std::size_t maxVertices = 32;
constexpr int maxSteps = 12;
/// As a share of the size's root. It is several times what rounding adds up to.
constexpr float marginShare = 4e-5F;
/// A product under this may have lost its digits to underflow.
constexpr float trusted = 1e-30F;

/// A vector, with 0 in the last lane.
using Rough = F32x4;

[[gnu::always_inline]] inline Rough roughOf(const Vec& v) {
  return simd::narrow(F64x2{v.x, v.y}, F64x2{v.z, 0});
}
[[gnu::always_inline]] inline Rough rolled(Rough v) {
  return __builtin_shufflevector(v, v, 1, 2, 0, 3);
}
[[gnu::always_inline]] inline Rough roughCross(Rough u, Rough v) {
  return rolled(u * rolled(v) - rolled(u) * v);
}
[[gnu::always_inline]] inline float sumOf(Rough v) {
  return v[0] + v[1] + v[2];
}

/// The vertices of a mapped hull, counted from its centre.
class Cloud {
 public:
  [[gnu::noinline]] Cloud(const Hull& hull, const Linear& map) : count(hull.vertices.size()) {
    const Rough ofX = roughOf(map[0]), ofY = roughOf(map[1]), ofZ = roughOf(map[2]);
    for (std::size_t first = 0; first < count; first += 4) {
      const auto [x, y, z] = hull.fourFrom(first);
#pragma unroll
      for (int axis = 0; axis < 3; axis++)
        simd::store(&axes[axis][first], x * ofX[axis] + y * ofY[axis] + z * ofZ[axis]);
    }
  }

  /// As in Hull, a vertex's place replaces the lowest bits of its height.
  [[gnu::always_inline]] Rough farthest(Rough direction) const {
    const auto heightsAt = [&](unsigned first) {
      const auto along = [&](int axis) { return load<F32x4>(&axes[axis][first]) * direction[axis]; };
      return as<F32x4>((as<U32x4>(along(0) + along(1) + along(2)) & ~unsigned{maxVertices - 1}) |
                       (U32x4{0, 1, 2, 3} + first));
    };
    F32x4 highest = heightsAt(0);
    for (unsigned first = 4; first < count; first += 4) highest = simd::greater(highest, heightsAt(first));
    highest = simd::greater(highest, __builtin_shufflevector(highest, highest, 2, 3, 0, 1));
    highest = simd::greater(highest, __builtin_shufflevector(highest, highest, 1, 0, 3, 2));
    const std::size_t place = as<U32x4>(highest)[0] % maxVertices;
    return Rough{axes[0][place], axes[1][place], axes[2][place], 0};
  }

 private:
  std::size_t count;
  std::array<std::array<float, maxVertices>, 3> axes;
};

}  // namespace

// The simplex only suggests directions. Each answer has its own proof: a parting plane, or a tetrahedron.
[[gnu::noinline]] std::optional<bool> meetIfClearCut(const Hull& a, const Linear& mapA, const Hull& b,
                                                     const Linear& mapB, Vec between, double size) {
  if (squared(between) > 4.01 * size) return false;
  if (std::max(a.vertices.size(), b.vertices.size()) > maxVertices || !(size > 1e-8 && size < 1e12))
    return std::nullopt;
  const Cloud ofA(a, mapA), ofB(b, mapB);
  const float margin = marginShare * std::sqrt(static_cast<float>(size));
  const Rough shift = roughOf(between);
  // Points of b less points of a, the newest first. A triangle has the origin behind it.
  Rough p{}, q{}, r{}, towards = shift;
  for (int step = 0; step < maxSteps; step++) {
    const Rough next = (shift - ofA.farthest(towards)) + ofB.farthest(-towards);
    const float height = sumOf(next * towards);
    if (height > -trusted) {
      return height > margin * sumOf(__builtin_elementwise_abs(towards)) + trusted ? std::optional(false)
                                                                                   : std::nullopt;
    }
    if (step < 2) {
      towards = step == 0 ? next : roughCross(p - next, roughCross(next, p));
      q = std::exchange(p, next);
      continue;
    }
    if (step > 2) {
      // Each is how far the origin is beyond the face without that vertex, times twice that face's area.
      const Rough acrossP = roughCross(next, p), acrossQr = roughCross(q, r);
      const float withoutP = sumOf(next * acrossQr), withoutQ = -sumOf(acrossP * r), withoutR = sumOf(acrossP * q);
      const float most = std::max({withoutP, withoutQ, withoutR});
      if (most <= 0) {
        const float area = sumOf((p * p + q * q) + (r * r + next * next));
        return std::min(-most, sumOf(p * acrossQr)) > margin * area + trusted ? std::optional(true) : std::nullopt;
      }
      if (most == withoutP) {
        p = r;
      } else if (most == withoutQ) {
        q = r;
      }
    }
    towards = roughCross(p - next, q - next);
    r = std::exchange(q, std::exchange(p, next));
    if (sumOf(towards * p) < 0) {
      towards = -towards;
      std::swap(q, r);
    }
  }
  return std::nullopt;
}

}  // namespace hitmask::dim3
