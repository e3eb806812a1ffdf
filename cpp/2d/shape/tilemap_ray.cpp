#include "2d/shape/tilemap.hpp"

/// A ray's walk through the cells of a tilemap, after Amanatides and Woo, "A Fast Voxel Traversal Algorithm" (1987). It
/// departs from the paper by keeping one integer error term, as Bresenham's line does, so that a step has no branch.
///
/// Positions are in cells, but times are distances in the world.
namespace hitmask {
namespace {

using simd::F64x2;

constexpr Hit unsure{std::numeric_limits<double>::quiet_NaN()};

/// When a ray from outside enters the box. Infinite if it never does.
[[gnu::noinline]] double entryInto(const Box& box, Vec from, Vec way) {
  const Vec one = (box.min - from) / way, other = (box.max - from) / way;
  const Vec enter = lesser(one, other), leave = greater(one, other);
  const double entry = greater(enter.x, enter.y);
  return entry >= 0 && entry <= lesser(leave.x, leave.y) ? entry : infinity;
}

/// How far the point is from the nearest grid line of each axis.
F64x2 gapToLines(F64x2 point) {
  return simd::magnitudes(point - __builtin_elementwise_roundeven(point));
}

template <class Lanes>
bool isAny(Lanes flags) {
  return simd::any(simd::as<simd::U32x4>(flags));
}

/// Steps from cell to cell, in an array with a byte for each.
class Walk {
 public:
  Walk(F64x2 speeds, F64x2 toCorner, double margin) {
    constexpr double one = 0x1p60;
    const F64x2 shares = speeds * (one / (speeds[0] + speeds[1]));
    perColumn = static_cast<std::int64_t>(shares[1]);
    perRow = static_cast<std::int64_t>(shares[0]);
    nearCorner = static_cast<std::int64_t>(margin * one);
    error = static_cast<std::int64_t>(toCorner[0] * shares[1] - toCorner[1] * shares[0]) + nearCorner;
  }

  const std::uint8_t* fill = nullptr;
  /// How far `fill` moves for the next column, and for the next row.
  int across = 0;
  int down = 0;
  int stepsLeft = 0;
  /// -1 after a step to the next column, and 0 after one to the next row.
  std::int64_t wentAcross = 0;

  bool isNearCorner() const { return static_cast<std::uint64_t>(error) < static_cast<std::uint64_t>(2 * nearCorner); }

  /// Goes on to the next cell that needs a look. Calls in this loop would push its numbers out of the registers.
  [[gnu::always_inline]] void advance() {
    do {
      wentAcross = error >> 63;
      error += (wentAcross & (perColumn + perRow)) - perRow;
      fill += (static_cast<int>(wentAcross) & (across - down)) + down;
    } while (--stepsLeft > 0 && *fill == 0 && !isNearCorner());
  }

 private:
  std::int64_t perColumn;
  std::int64_t perRow;
  std::int64_t nearCorner;
  /// How far the ray passes from the corner ahead, plus `nearCorner`. Its sign tells which side of the cell it leaves
  /// by.
  std::int64_t error;
};

}  // namespace

Tilemap::RayFrame Tilemap::rayFrameOf(const Placement& placement, RayCast castAtShape) const {
  catchUp();
  RayFrame frame{placement, castAtShape};
  if (overhangs() || placement.isCollapsed()) return frame;
  const Linear inverse = placement.inverseLinear();
  frame.toCells = {inverse[0] / cellSize, inverse[1] / cellSize};
  for (const int axis : {0, 1}) frame.normals[axis] = unit(Vec(frame.toCells[0][axis], frame.toCells[1][axis]));
  frame.perStride = 1.0 / stride();
  frame.reach = placement.reach(largest(Vec(size) * cellSize));
  frame.roundoff = 1e-13 * largest(unitSquareExtent(frame.toCells));
  return frame;
}

/// A start on a grid line is clear if the ray leaves the line at once, and no tile is around.
[[gnu::noinline]] bool Tilemap::isClearAround(Vec point, Vec speeds, double margin) const {
  constexpr double leastSlope = 1e-3;
  if (isAny((gapToLines(lanes(point)) < margin) & (lanes(speeds) < leastSlope * largest(speeds)))) return false;
  return std::ranges::all_of(std::array{Vec(-1, -1), Vec(1, -1), Vec(-1, 1), Vec(1, 1)}, [&](Vec corner) {
    const Vec near = point + corner * (2 * margin / leastSlope);
    return fills[fillIndex(floorWithin(near.x, -1, size.x), floorWithin(near.y, -1, size.y))] == empty;
  });
}

[[gnu::noinline]] Hit Tilemap::castAtTile(const RayFrame& frame, int cell, Vec start, Vec ahead,
                                          double maxDistance) const {
  const PlacedShape tile = tileAt(cell);
  return frame.castAtShape({tile.shape, frame.placement * tile.placement, cell}, start, ahead, maxDistance)
      .value_or(Hit());
}

Hit Tilemap::castIfClearCut(const RayFrame& frame, const Vec& start, const Vec& ahead, double maxDistance) const {
  // Well above the touch tolerance.
  const double margin = 1e-8 + frame.roundoff * greater(largest(start), frame.reach);
  if (!(margin < 1e-5)) return unsure;
  const F64x2 from = lanes(product(frame.toCells, frame.placement.towards(Placement::shift(start))));
  const F64x2 way = lanes(product(frame.toCells, ahead)), speeds = simd::magnitudes(way);

  F64x2 at = from;
  double entry = 0;
  if (const Box around{Vec(-0.5), Vec(size) + 0.5}; isAny((at < lanes(around.min)) | (at > lanes(around.max)))) {
    entry = entryInto(around, toVec(from), toVec(way));
    if (entry > maxDistance || entry == infinity) return {};
    at = lanes(greater(around.min, lesser(toVec(from + way * entry), around.max)));
  }
  if (isAny(gapToLines(at) < margin) && !isClearAround(toVec(at), toVec(speeds), margin)) return unsure;

  const F64x2 first = __builtin_elementwise_floor(at), isForward = way < 0 ? F64x2{0, 0} : F64x2{1, 1};
  Walk walk(speeds, simd::magnitudes(first + isForward - at), margin);
  walk.fill = &fills[fillIndex(0, 0) + static_cast<int>(first[1] * stride() + first[0])];
  walk.across = 1 - 2 * static_cast<int>(way[0] < 0);
  walk.down = stride() * (1 - 2 * static_cast<int>(way[1] < 0));
  walk.stepsLeft = static_cast<int>(lesser((maxDistance - entry) * (speeds[0] + speeds[1]) + 4, 1e9));

  for (const std::uint8_t* const origin = walk.fill; true; walk.advance()) {
    const std::uint8_t* fill = walk.fill;
    if (*fill != empty) {
      if (*fill == outside) return {};
      const int index = static_cast<int>(fill - fills.data());
      const int row = static_cast<int>((index + 0.5) * frame.perStride) - border;
      const int column = index - fillIndex(0, row), cell = row * size.x + column;
      if (*fill == full) {
        if (fill == origin) return {0, start, -ahead, static_cast<double>(cell)};
        const int axis = static_cast<int>(walk.wentAcross + 1);
        const F64x2 times = (lanes(Vec(column, row)) + 1 - isForward - from) / way;
        const double time = times[axis];
        if (std::abs(time - maxDistance) * speeds[axis] < margin) return unsure;
        if (time > maxDistance) return {};
        const Vec normal = product(frame.normals[axis], 1 - 2 * isForward[axis]);
        return {time, toVec(lanes(start) + lanes(ahead) * time), normal, static_cast<double>(cell)};
      }
      // On the cell's edge, the tile's corner may be part of a flat side of the map.
      if (const Hit hit = castAtTile(frame, cell, start, ahead, maxDistance); hit.time < infinity)
        return isAny(gapToLines(from + way * hit.time) < margin) ? unsure : hit;
    }
    if (walk.isNearCorner() &&
        ((*fill | fill[walk.across] | fill[walk.down] | fill[walk.across + walk.down]) & solid) != 0)
      return unsure;
    if (walk.stepsLeft <= 0) return {};
  }
}

}  // namespace hitmask
