#include "2d/mask/islands.hpp"

#include <utility>

#include "2d/mask/paint.hpp"
#include "2d/mask/scan.hpp"

namespace hitmask {
namespace {

struct Run {
  Span x;
  int y;
  /// The union-find parent: an earlier run of the same island, or this run's own index.
  std::size_t parent;

  PixelRect rect() const { return {x, {y, y + 1}}; }
};

std::size_t firstOfIsland(Vector<Run>& runs, std::size_t run) {
  while (runs[run].parent != run) run = runs[run].parent = runs[runs[run].parent].parent;
  return run;
}

/// All horizontal runs of solid pixels in row-major order, each united with the runs that it touches in the row above.
Vector<Run> joinedRuns(const Mask& mask) {
  Vector<Run> runs;
  std::size_t rowBegin = 0;
  for (int y = 0; y < mask.height(); y++) {
    std::size_t above = std::exchange(rowBegin, runs.size());
    forEachRun(mask, mask.frame().x, y, [&](Span x) {
      const std::size_t run = runs.size();
      runs.push_back({x, y, run});
      while (above < rowBegin && runs[above].x.end < x.begin) above++;
      for (std::size_t other = above; other < rowBegin && runs[other].x.begin <= x.end; other++) {
        const std::size_t first = firstOfIsland(runs, run), second = firstOfIsland(runs, other);
        runs[std::max(first, second)].parent = std::min(first, second);
      }
    });
  }
  return runs;
}

}  // namespace

Vector<MaskPart> islands(const Mask& mask) {
  const Vector<Run> runs = joinedRuns(mask);
  Vector<std::size_t> islandOf(runs.size());
  Vector<PixelRect> bounds;
  for (std::size_t run = 0; run < runs.size(); run++) {
    const bool isFirst = runs[run].parent == run;
    islandOf[run] = isFirst ? bounds.size() : islandOf[runs[run].parent];
    if (isFirst) bounds.push_back(PixelRect::none());
    bounds[islandOf[run]] = bounds[islandOf[run]] | runs[run].rect();
  }

  Vector<MaskPart> parts;
  parts.reserve(bounds.size());
  for (const auto& [x, y] : bounds) parts.push_back({Mask(x.size(), y.size(), mask.pixelSize()), x.begin, y.begin});
  for (std::size_t run = 0; run < runs.size(); run++) {
    MaskPart& part = parts[islandOf[run]];
    fill(part.mask, runs[run].rect().shifted(-part.x, -part.y), true);
  }
  return parts;
}

}  // namespace hitmask
