#include "2d/narrowphase/quantized_hull.hpp"

#include "2d/geometry/fast_sin_cos.hpp"
#include "shared/planar/hull.hpp"

namespace hitmask {
namespace {

using simd::as, simd::F32x4, simd::I16x8, simd::U32x4;
using Complex = glm::vec2;

/// Eight points or vectors as a structure of arrays, in two halves of four lanes.
struct Vec2x8 {
  std::array<F32x4, 2> x, y;
  /// Whether the second half only repeats the first.
  bool fitsHalf;
};

[[gnu::always_inline]] inline Vec2x8 cornersOf(const QuantizedHull& shape) {
  const auto widened = [](const std::array<std::int16_t, 8>& all) {
    const auto lanes = simd::load<I16x8>(all.data());
    const auto low = __builtin_convertvector(__builtin_shufflevector(lanes, lanes, 0, 1, 2, 3), simd::I32x4);
    const auto high = __builtin_convertvector(__builtin_shufflevector(lanes, lanes, 4, 5, 6, 7), simd::I32x4);
    return std::array{__builtin_convertvector(low, F32x4), __builtin_convertvector(high, F32x4)};
  };
  return {widened(shape.x), widened(shape.y), shape.fitsHalf()};
}

/// The vector from each vertex to the next. The coordinates are small integers, so the differences are exact.
[[gnu::always_inline]] inline Vec2x8 edgesOf(const Vec2x8& corners) {
  const auto steps = [](const std::array<F32x4, 2>& at) {
    return std::array{__builtin_shufflevector(at[0], at[1], 1, 2, 3, 4) - at[0],
                      __builtin_shufflevector(at[1], at[0], 1, 2, 3, 4) - at[1]};
  };
  return {steps(corners.x), steps(corners.y), corners.fitsHalf};
}

[[gnu::always_inline]] inline Complex times(Complex a, Complex b) {
  return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x};
}

/// Maps the other hull's quantized coordinates to this hull's own. `margin` is the error bound in the same units.
struct RelativePose {
  /// Rotation and scale, as a complex factor.
  Complex map;
  Complex centre;
  float margin;

  [[gnu::always_inline]] RelativePose(const QuantizedHull& own, Complex ownTurn, const QuantizedHull& other,
                                      Complex otherTurn, Complex between, float slack) {
    const float scale = 1 / own.unit;
    const Complex back = Complex(ownTurn.x, -ownTurn.y) * scale;
    map = times(back, otherTurn) * other.unit;
    centre = times(back, between);
    margin = slack * scale;
  }
};

/// SAT results, a lane per edge. `apart` is set where an edge clearly separates the shapes, and `notPenetrating` where
/// the other shape does not clearly reach behind the edge.
struct EdgeMasks {
  U32x4 apart{};
  U32x4 notPenetrating{};
};

[[gnu::always_inline]] inline void testEdges(const Vec2x8& own, const Vec2x8& other, const RelativePose& pose,
                                             EdgeMasks& masks) {
  const Vec2x8 edges = edgesOf(own);
#pragma unroll
  for (int half = 0; half < 2; half++) {
    if (half == 1 && own.fitsHalf) break;
    // The normals are transformed to the other hull's frame, which avoids transforming its vertices.
    const F32x4 outX = edges.y[half], outY = -edges.x[half];
    const F32x4 axisX = outX * pose.map.x + outY * pose.map.y, axisY = outY * pose.map.x - outX * pose.map.y;
    const auto least = [&](F32x4 x, F32x4 y) {
      const auto height = [&](int lane) { return axisX * x[lane] + axisY * y[lane]; };
      return simd::lesser(simd::lesser(height(0), height(1)), simd::lesser(height(2), height(3)));
    };
    F32x4 lowest = least(other.x[0], other.y[0]);
    if (!other.fitsHalf) lowest = simd::lesser(lowest, least(other.x[1], other.y[1]));
    const F32x4 gap = lowest + (outX * (pose.centre.x - own.x[half]) + outY * (pose.centre.y - own.y[half]));
    const F32x4 margin = (__builtin_elementwise_abs(outX) + __builtin_elementwise_abs(outY)) * pose.margin;
    masks.apart |= as<U32x4>(gap > margin);
    masks.notPenetrating |= as<U32x4>(gap > -margin);
  }
}

/// The distance, in quantized units, from a hull of two or more vertices to a point. 0 for a point inside.
[[gnu::always_inline]] inline float distanceTo(const QuantizedHull& shape, Complex point) {
  const Vec2x8 corners = cornersOf(shape), edges = edgesOf(corners);
  F32x4 least = F32x4{} + std::numeric_limits<float>::infinity();
  U32x4 isOutside{shape.count < 3};
#pragma unroll
  for (int half = 0; half < 2; half++) {
    if (half == 1 && shape.fitsHalf()) break;
    const F32x4 x = point.x - corners.x[half], y = point.y - corners.y[half], dx = edges.x[half], dy = edges.y[half];
    const F32x4 share = simd::lesser(F32x4{} + 1, simd::greater(F32x4{}, (x * dx + y * dy) / (dx * dx + dy * dy)));
    const F32x4 offX = x - dx * share, offY = y - dy * share;
    least = simd::lesser(least, offX * offX + offY * offY);
    isOutside |= as<U32x4>(x * dy > y * dx);
  }
  least = simd::lesser(least, __builtin_shufflevector(least, least, 2, 3, 0, 1));
  least = simd::lesser(least, __builtin_shufflevector(least, least, 1, 0, 3, 2));
  return std::sqrt(least[0]) * static_cast<float>(simd::any(isOutside));
}

Verdict verdictOf(bool isApart, bool isPenetrating) {
  return static_cast<Verdict>(static_cast<int>(!isApart) * (2 - static_cast<int>(isPenetrating)));
}

[[gnu::noinline]] float nearestCorner(const QuantizedHull& own, const QuantizedHull& other, const RelativePose& pose) {
  float least = std::numeric_limits<float>::infinity();
#pragma nounroll
  for (int i = 0; i < other.count; i++) {
    least = std::min(least, distanceTo(own, pose.centre + times(pose.map, Complex(other.x[i], other.y[i]))));
  }
  return least * own.unit;
}

}  // namespace

[[clang::minsize]] QuantizedHull::QuantizedHull(std::span<const Vec> points, double roundingRadius, double reach)
    : radius(static_cast<float>(roundingRadius)) {
  Box box = boxAround(points);
  if (largest(box.centre()) > largest(box.size())) centre = box.centre();
  box = box.shifted(-Vec(centre));
  const double size = greater(largest(box.min), largest(box.max));
  slack =
      static_cast<float>(size / 32000 + 4e-6 * (size + roundingRadius) + 2e-7 * largest(Vec(centre)) + 1e-14 * reach);
  count = 1;
  if (size <= slack) {
    slack += static_cast<float>(2 * size);
    return;
  }
  // Quantizing could make the polygon concave, so the hull is taken after rounding the points.
  unit = static_cast<float>(size / 32000);
  Vector<Vec> rounded(points.begin(), points.end());
  for (Vec& point : rounded) point = toVec(simd::floor(lanes((point - Vec(centre)) / static_cast<double>(unit) + 0.5)));
  const Vector<Vec> hull = convexHull(rounded);
  count = static_cast<int>(hull.size());
  for (int i = 0; i < maxCorners; i++) {
    const Vec vertex = hull[std::min(fitsHalf() ? i % (maxCorners / 2) : i, count - 1)];
    x[i] = static_cast<std::int16_t>(vertex.x);
    y[i] = static_cast<std::int16_t>(vertex.y);
  }
}

Verdict compare(const PosedQuantizedHull& first, const PosedQuantizedHull& second) {
  if (std::abs(first.rotation) + std::abs(second.rotation) > FastSinCos::maxAngle) return Verdict::unclear;
  const bool swaps = second.shape.count == 1;
  const PosedQuantizedHull &posedA = swaps ? second : first, &posedB = swaps ? first : second;
  const QuantizedHull &a = posedA.shape, &b = posedB.shape;
  // The rotation of a single-point hull matters only if its centre is off the origin, which is rare.
  const bool isOffCentre = (std::bit_cast<std::uint64_t>(a.centre) | std::bit_cast<std::uint64_t>(b.centre)) != 0;
  const simd::F64x2 turnA = a.count > 1 || isOffCentre ? FastSinCos::at(posedA.rotation) : simd::F64x2{1, 0};
  const simd::F64x2 turnB = FastSinCos::at(posedB.rotation);
  const auto turned = [](simd::F64x2 turn, glm::vec2 point) {
    return turn * static_cast<double>(point.x) + simd::F64x2{-turn[1], turn[0]} * static_cast<double>(point.y);
  };
  simd::F64x2 apart = lanes(posedB.position) - lanes(posedA.position);
  if (isOffCentre) apart += turned(turnB, b.centre) - turned(turnA, a.centre);
  const Complex between(toVec(apart));
  const float slack = a.slack + b.slack + static_cast<float>(1e-14 * largest(posedA.position));
  const float radii = a.radius + b.radius;
  const auto byDistance = [&](float distance) { return verdictOf(distance > radii + slack, distance < radii - slack); };
  if (b.count == 1) return byDistance(glm::length(between));

  const RelativePose fromB(b, toVec(turnB), a, toVec(turnA), -between, slack);
  if (a.count == 1 && radii > 0) return byDistance(distanceTo(b, fromB.centre) * b.unit);
  const Vec2x8 cornersA = cornersOf(a), cornersB = cornersOf(b);
  EdgeMasks masks;
  testEdges(cornersB, cornersA, fromB, masks);
  if (a.count == 1) return verdictOf(simd::any(masks.apart), !simd::any(masks.notPenetrating));
  const RelativePose fromA(a, toVec(turnA), b, toVec(turnB), between, slack);
  testEdges(cornersA, cornersB, fromA, masks);
  const Verdict ofCores = verdictOf(simd::any(masks.apart), !simd::any(masks.notPenetrating));
  if (radii == 0 || ofCores == Verdict::overlapping) return ofCores;
  // Cores can cross while all their vertices are far apart, so vertex distances alone cannot prove a miss.
  const Verdict ofCorners = byDistance(std::min(nearestCorner(a, b, fromA), nearestCorner(b, a, fromB)));
  return ofCorners == Verdict::apart ? ofCores : ofCorners;
}

}  // namespace hitmask
