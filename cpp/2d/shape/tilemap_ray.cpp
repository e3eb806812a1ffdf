#include "2d/shape/tilemap.hpp"

/// A ray's walk through the cells of a tilemap, after Amanatides and Woo, "A Fast Voxel Traversal Algorithm" (1987). It
/// departs from the paper by keeping one integer error term, as Bresenham's line does, so that a step has no branch.
namespace hitmask {
namespace {

/// When a ray enters the box, if it does.
std::optional<double> entryInto(const Box& box, Vec from, Vec way) {
  if ((box & Box{from, from}) == Box{from, from}) return 0;
  const Vec one = (box.min - from) / way, other = (box.max - from) / way;
  const Vec enter = lesser(one, other), leave = greater(one, other);
  const double entry = greater(enter.x, enter.y);
  return entry >= 0 && entry <= lesser(leave.x, leave.y) ? std::optional(entry) : std::nullopt;
}

/// How far the point is from the nearest grid line of each axis.
Vec gapToLines(Vec point) {
  return magnitudes(point - glm::floor(point + 0.5));
}

}  // namespace

std::optional<Hit> Tilemap::castIfClearCut(const Placement& placement, Vec start, Vec ahead, double maxDistance,
                                           RayCast castAtTile) const {
  if (watcher.hasEdited()) catchUp();
  if (overhangs() || placement.isCollapsed()) return std::nullopt;
  // From here on positions are in cells. Times are still distances in the world.
  const Linear inverse = placement.inverseLinear();
  const Linear toCells(toVec(lanes(inverse[0]) / lanes(cellSize)), toVec(lanes(inverse[1]) / lanes(cellSize)));
  const Vec from = product(toCells, placement.towards(Placement::shift(start))), way = product(toCells, ahead);
  const double reach = greater(largest(start), placement.reach(largest(Vec(size) * cellSize)));
  // Well above the touch tolerance.
  const double margin = 1e-8 + 1e-13 * reach * largest(unitSquareExtent(toCells));
  if (!(margin < 1e-5)) return std::nullopt;

  const std::optional<double> entry = entryInto({Vec(-0.5), Vec(size) + 0.5}, from, way);
  if (!entry || *entry > maxDistance) return Hit();
  const Vec at = from + way * *entry, speeds = magnitudes(way);
  const auto fillAt = [&](Vec point) {
    return &fills[fillIndex(floorWithin(point.x, -1, size.x), floorWithin(point.y, -1, size.y))];
  };
  if (const Vec gaps = gapToLines(at); lesser(gaps.x, gaps.y) < margin) {
    // A start on a grid line is clear if the ray leaves the line at once, and no tile is around.
    constexpr double leastSlope = 1e-3;
    for (const int axis : {0, 1}) {
      if (gaps[axis] < margin && speeds[axis] < leastSlope * largest(speeds)) return std::nullopt;
    }
    for (const Vec corner : {Vec(-1, -1), Vec(1, -1), Vec(-1, 1), Vec(1, 1)}) {
      if (*fillAt(at + corner * (2 * margin / leastSlope)) != empty) return std::nullopt;
    }
  }

  // `error` tells how far the ray passes from the corner ahead, and by its sign, which side of the cell it leaves by.
  const glm::ivec2 signs(1 - 2 * static_cast<int>(way.x < 0), 1 - 2 * static_cast<int>(way.y < 0));
  const Vec toCorner = magnitudes(glm::floor(at) + greater(Vec(signs), Vec(0)) - at);
  constexpr double one = 0x1p60;
  const Vec shares = speeds * (one / (speeds.x + speeds.y));
  const auto perColumn = static_cast<std::int64_t>(shares.y), perRow = static_cast<std::int64_t>(shares.x);
  const auto nearCorner = static_cast<std::int64_t>(margin * one);
  auto error = static_cast<std::int64_t>(toCorner.x * shares.y - toCorner.y * shares.x);
  const int across = signs.x, down = signs.y * stride();
  int stepsLeft = ceilWithin((maxDistance - *entry) * (speeds.x + speeds.y) + 3, 0, INT32_MAX);

  const std::uint8_t* fill = fillAt(at);
  // All ones after a step to the next column, 0 after one to the next row, and 1 before any.
  for (std::int64_t wentAcross = 1; true;) {
    if (*fill != empty) [[unlikely]] {
      if (*fill == outside) return Hit();
      const int index = static_cast<int>(fill - fills.data()), row = index / stride() - border;
      const glm::ivec2 place(index - fillIndex(0, row), row);
      const int cell = row * size.x + place.x;
      if (*fill == full) {
        if (wentAcross == 1) return Hit{0, start, -ahead, static_cast<double>(cell)};
        const int axis = static_cast<int>(wentAcross + 1);
        const double time = (place[axis] + static_cast<int>(signs[axis] < 0) - from[axis]) / way[axis];
        if (std::abs(time - maxDistance) * speeds[axis] < margin) return std::nullopt;
        if (time > maxDistance) return Hit();
        const Vec normal = unit(Vec(toCells[0][axis], toCells[1][axis]) * static_cast<double>(-signs[axis]));
        return Hit{time, start + ahead * time, normal, static_cast<double>(cell)};
      }
      const PlacedShape tile = tileAt(cell);
      if (const auto hit = castAtTile({tile.shape, placement * tile.placement, cell}, start, ahead, maxDistance)) {
        // On the cell's edge, the tile's corner may be part of a flat side of the map.
        const Vec gaps = gapToLines(from + way * hit->time);
        return lesser(gaps.x, gaps.y) < margin ? std::nullopt : hit;
      }
    }
    if (static_cast<std::uint64_t>(error + nearCorner) < static_cast<std::uint64_t>(2 * nearCorner)) [[unlikely]] {
      if (((fill[0] | fill[across] | fill[down] | fill[across + down]) & solid) != 0) return std::nullopt;
    }
    if (stepsLeft-- == 0) return Hit();
    wentAcross = error >> 63;
    error += (wentAcross & (perColumn + perRow)) - perRow;
    fill += (static_cast<int>(wentAcross) & (across - down)) + down;
  }
}

}  // namespace hitmask
