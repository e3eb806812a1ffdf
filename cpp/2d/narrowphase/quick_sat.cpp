#include "2d/narrowphase/quick_sat.hpp"

namespace hitmask {

using simd::F32x4;

[[clang::minsize]] SatPolygon::SatPolygon(std::span<const Vec> corners)
    : groups((corners.size() + 3) / 4), centre(boxAround(corners).centre()), scale(largest(boxAround(corners).size())) {
  for (std::size_t i = 0; i < 4 * groups.size(); i++) {
    const std::size_t at = std::min(i, corners.size() - 1), lane = i % 4;
    const Vec corner = (corners[at] - centre) / scale;
    const Vec normal = perpendicular(unit((corners[at] - corners[(at + 1) % corners.size()]) / scale));
    Group& group = groups[i / 4];
    group.x[lane] = static_cast<float>(corner.x);
    group.y[lane] = static_cast<float>(corner.y);
    group.normalX[lane] = static_cast<float>(normal.x);
    group.normalY[lane] = static_cast<float>(normal.y);
    group.offset[lane] = static_cast<float>(glm::dot(normal, corner));
  }
}

[[gnu::noinline]] float SatPolygon::widestGap(const SatPolygon& other, const Linear& linear, Vec shift) const {
  const auto load = [](const std::array<float, 4>& lanes) { return simd::load<F32x4>(lanes.data()); };
  const glm::mat2 map(linear);
  const glm::vec2 move(shift);
  F32x4 widest = F32x4{} - std::numeric_limits<float>::infinity();
  for (const Group& edges : groups) {
    // The normals are transformed to the other polygon's frame, which avoids transforming its vertices.
    const F32x4 normalX = load(edges.normalX), normalY = load(edges.normalY);
    const F32x4 axisX = normalX * map[0].x + normalY * map[0].y, axisY = normalX * map[1].x + normalY * map[1].y;
    F32x4 least = F32x4{} + std::numeric_limits<float>::infinity();
    for (const Group& corners : other.groups) {
      const auto height = [&](int lane) { return axisX * corners.x[lane] + axisY * corners.y[lane]; };
      least = simd::lesser(least, simd::lesser(simd::lesser(height(0), height(1)), simd::lesser(height(2), height(3))));
    }
    widest = simd::greater(widest, least + (normalX * move.x + normalY * move.y - load(edges.offset)));
  }
  widest = simd::greater(widest, __builtin_shufflevector(widest, widest, 2, 3, 0, 1));
  return simd::greater(widest, __builtin_shufflevector(widest, widest, 1, 0, 3, 2))[0];
}

std::optional<bool> overlapsIfClearCut(const SatPolygon& a, const Placement& placementA, const SatPolygon& b,
                                       const Placement& placementB) {
  if (placementA.isCollapsed() || placementB.isCollapsed()) return false;
  const Linear fromA = placementA.linear * a.scale, toA = placementA.inverseLinear() * (1 / a.scale);
  const Linear fromB = placementB.linear * b.scale, toB = placementB.inverseLinear() * (1 / b.scale);
  const Vec between = placementA.towards(placementB) + (placementB.linear * b.centre - placementA.linear * a.centre);
  // The float32 error is under 1e-6 of the largest magnitude in the test. The touch tolerance is as small, as long as
  // `reach` is within 1e8 times that magnitude.
  const double reach = greater(placementA.reach(largest(a.centre)), placementB.reach(largest(b.centre)));
  const double size = largest(unitSquareExtent(fromA) + unitSquareExtent(fromB) + magnitudes(between)) + 1e-8 * reach;
  const double unclearA = 4e-6 * size * largest(unitSquareExtent(toA));
  const double unclearB = 4e-6 * size * largest(unitSquareExtent(toB));
  if (!(unclearA + unclearB < 1)) return std::nullopt;
  const double acrossA = a.widestGap(b, toA * fromB, toA * between),
               acrossB = b.widestGap(a, toB * fromA, toB * -between);
  const bool isApart = greater(acrossA - unclearA, acrossB - unclearB) > 0;
  const bool isPenetrating = greater(acrossA + unclearA, acrossB + unclearB) < 0;
  return isApart != isPenetrating ? std::optional(isPenetrating) : std::nullopt;
}

}  // namespace hitmask
