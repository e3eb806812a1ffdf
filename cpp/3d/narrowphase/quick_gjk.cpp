#include "3d/narrowphase/quick_gjk.hpp"

#include <utility>

namespace hitmask::dim3 {
namespace {

using simd::as, simd::F32x4, simd::load, simd::splat, simd::U32x4;

constexpr unsigned maxVertices = Hull::maxScanned;
constexpr int maxSteps = 12;
/// The safety margin, as a fraction of the radius. It is several times the accumulated rounding error.
constexpr float marginFraction = 4e-5F;
/// A product under this may have lost its digits to underflow.
constexpr float minReliable = 1e-30F;

/// A float32 3D vector. The last lane takes no part in the geometry.
using FloatVec = F32x4;

[[gnu::always_inline]] inline FloatVec toFloatVec(const Vec& v) {
  return FloatVec{static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z), 0};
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

/// The projections of four vertices. Each vertex's index replaces the low bits, so that one maximum finds both.
[[gnu::always_inline]] inline F32x4 heightsOf(const Hull::Quad& quad, FloatVec direction, U32x4 indices) {
  const auto along = [&](int axis) { return load<F32x4>(&quad[axis]) * splat(direction[axis]); };
  return as<F32x4>((as<U32x4>(along(0) + along(1) + along(2)) & ~(maxVertices - 1)) | indices);
}
[[gnu::always_inline]] inline unsigned indexOfHighest(F32x4 heights) {
  heights = simd::greater(heights, __builtin_shufflevector(heights, heights, 2, 3, 0, 1));
  heights = simd::greater(heights, __builtin_shufflevector(heights, heights, 1, 0, 3, 2));
  return as<U32x4>(heights)[0] % maxVertices;
}

/// A hull of up to eight vertices under a linear map, relative to its centre. So few are quickest to map at once.
class MappedVertices {
 public:
  static bool suits(const Hull& hull) { return hull.quads.size() == 2; }

  [[gnu::always_inline]] MappedVertices(const Hull& hull, const Linear& map) {
#pragma unroll
    for (int axis = 0; axis < 3; axis++) {
      const auto factor = [&](int column) { return splat(static_cast<float>(map[column][axis] * hull.outer)); };
#pragma unroll
      for (int quad = 0; quad < 2; quad++) {
        const auto term = [&](int column) { return load<F32x4>(&hull.quads[quad][column]) * factor(column); };
        simd::store(&quads[quad][axis], term(0) + term(1) + term(2));
      }
    }
  }

  [[gnu::always_inline]] unsigned farthest(FloatVec direction) const {
    return indexOfHighest(simd::greater(heightsOf(quads[0], direction, U32x4{0, 1, 2, 3}),
                                        heightsOf(quads[1], direction, U32x4{4, 5, 6, 7})));
  }

  [[gnu::always_inline]] FloatVec vertex(unsigned index) const {
    const auto& [x, y, z] = quads[index / 4];
    return FloatVec{x[index % 4], y[index % 4], z[index % 4], 0};
  }

 private:
  std::array<Hull::Quad, 2> quads;
};

/// The same for a larger hull, for which it is quicker to map each direction back.
class MappedDirections {
 public:
  [[gnu::always_inline]] MappedDirections(const Hull& hull, const Linear& map) : quads(hull.quads) {
    const auto size = static_cast<float>(hull.outer);
    const FloatVec x = toFloatVec(map[0]) * size, y = toFloatVec(map[1]) * size, z = toFloatVec(map[2]) * size;
    const F32x4 low = __builtin_shufflevector(x, y, 0, 4, 1, 5), high = __builtin_shufflevector(x, y, 2, 6, 3, 7);
    columns = {x, y, z};
    rows = {__builtin_shufflevector(low, z, 0, 1, 4, 7), __builtin_shufflevector(low, z, 2, 3, 5, 7),
            __builtin_shufflevector(high, z, 0, 1, 6, 7)};
  }

  [[gnu::always_inline]] unsigned farthest(FloatVec direction) const {
    const FloatVec own = rows[0] * direction[0] + rows[1] * direction[1] + rows[2] * direction[2];
    U32x4 indices{0, 1, 2, 3};
    F32x4 highest = splat(-std::numeric_limits<float>::infinity());
    for (const Hull::Quad& quad : quads)
      highest = simd::greater(highest, heightsOf(quad, own, std::exchange(indices, indices + 4)));
    return indexOfHighest(highest);
  }

  [[gnu::always_inline]] FloatVec vertex(unsigned index) const {
    const auto& [x, y, z] = quads[index / 4];
    return columns[0] * x[index % 4] + columns[1] * y[index % 4] + columns[2] * z[index % 4];
  }

 private:
  std::span<const Hull::Quad> quads;
  std::array<FloatVec, 3> columns;
  std::array<FloatVec, 3> rows;
};

/// A vertex of the Minkowski difference carries its indices in both hulls in its last lane, as the low bits of a number
/// near 1. The indices alone would make a subnormal number, which is slow.
[[gnu::always_inline]] inline FloatVec withCorners(FloatVec vertex, unsigned ofA, unsigned ofB) {
  auto bits = as<U32x4>(vertex);
  bits[3] = as<unsigned>(1.0F) + ofA * maxVertices + ofB;
  return as<FloatVec>(bits);
}

/// An index in the padding stands for the last vertex.
[[gnu::always_inline]] inline std::array<int, 2> cornersOf(FloatVec vertex, const Hull& a, const Hull& b) {
  const auto indexIn = [](const Hull& hull, unsigned bits) {
    return static_cast<int>(std::min<std::size_t>(bits % maxVertices, hull.vertices.size() - 1));
  };
  const unsigned bits = as<U32x4>(vertex)[3];
  return {indexIn(a, bits / maxVertices), indexIn(b, bits)};
}

// The simplex only suggests directions. Each answer is verified on its own: false by a separating plane, true by a
// tetrahedron around the origin.
template <class FloatHull>
[[gnu::noinline]] std::optional<bool> runGjk(const Hull& a, const Linear& mapA, const Hull& b, const Linear& mapB,
                                             Vec between, double squaredRadius, Tetrahedron* around) {
  const FloatHull ofA(a, mapA), ofB(b, mapB);
  const float margin = marginFraction * std::sqrt(static_cast<float>(squaredRadius));
  const FloatVec shift = toFloatVec(between);
  // The simplex in the Minkowski difference. A triangle is wound so that the origin is behind it.
  // Unless true vertices are wanted, the difference of the centres serves as the first, which saves a step.
  FloatVec p = shift, q{}, r{}, towards = shift;
  for (int step = around == nullptr ? 1 : 0; step < maxSteps; step++) {
    const unsigned cornerA = ofA.farthest(towards), cornerB = ofB.farthest(-towards);
    const FloatVec next = withCorners((shift - ofA.vertex(cornerA)) + ofB.vertex(cornerB), cornerA, cornerB);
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
    if (step == 2) {
      r = next;
      if (sumOf(p * floatCross(q, r)) < 0) std::swap(p, q);
    } else {
      // Each is the origin's distance beyond the face opposite that vertex, times twice the face's area.
      const FloatVec acrossP = floatCross(next, p), acrossQr = floatCross(q, r);
      const F32x4 withoutP = splat(sumOf(next * acrossQr)), withoutQ = -splat(sumOf(acrossP * r)),
                  withoutR = splat(sumOf(acrossP * q));
      const F32x4 most = simd::greater(withoutP, simd::greater(withoutQ, withoutR));
      if (most[0] <= 0) {
        if (around != nullptr)
          *around = {cornersOf(p, a, b), cornersOf(q, a, b), cornersOf(r, a, b), cornersOf(next, a, b)};
        const float least = margin * sumOf((p * p + q * q) + (r * r + next * next)) + minReliable;
        return -most[0] > least && sumOf(p * acrossQr) > least ? std::optional(true) : std::nullopt;
      }
      // The new vertex takes the place of that one, which keeps the winding. A branch would often be mispredicted.
      const auto dropsP = withoutP == most, dropsQ = (withoutQ == most) & ~dropsP;
      p = dropsP ? next : p;
      q = dropsQ ? next : q;
      r = dropsP | dropsQ ? r : next;
    }
    towards = floatCross(q - p, r - p);
  }
  return std::nullopt;
}

}  // namespace

std::optional<bool> meetIfClearCut(const Hull& a, const Linear& mapA, const Hull& b, const Linear& mapB, Vec between,
                                   double squaredRadius, Tetrahedron* around) {
  if (squared(between) > 4.01 * squaredRadius) return false;
  if (a.quads.empty() || b.quads.empty() || !(squaredRadius > 1e-8 && squaredRadius < 1e12)) return std::nullopt;
  return MappedVertices::suits(a) && MappedVertices::suits(b)
             ? runGjk<MappedVertices>(a, mapA, b, mapB, between, squaredRadius, around)
             : runGjk<MappedDirections>(a, mapA, b, mapB, between, squaredRadius, around);
}

}  // namespace hitmask::dim3
