#include "layout/fill/fill.hpp"

#include <bit>

#include "2d/mask/paint.hpp"
#include "2d/query/bounds.hpp"
#include "2d/query/cover.hpp"
#include "2d/shape/store.hpp"
#include "base/hash.hpp"
#include "layout/fill/board.hpp"
#include "layout/fill/cells.hpp"

namespace hitmask {
namespace {

/// What all scales share.
struct Job {
  std::span<const FillItem> items;
  const FillSettings& settings;
  Box bounds = tightBounds(settings.within);
  Vector<Trapezoid> outside = bounds.isEmpty() ? Vector<Trapezoid>() : partsOutside(settings.within, bounds);
  /// The area of each shape's bounds.
  Vector<double> areas;
  double typicalSize = 0;
  /// The size of the finest pixels if all shapes are masks, and otherwise 0.
  double pixelSize = infinity;

  Vec goalOf(const FillItem& item) const { return std::isnan(item.near.x) ? bounds.centre() : item.near; }
  double areaOf(const FillItem& item) const { return item.shape < 0 ? 0 : areas[static_cast<int>(item.shape)]; }

  [[clang::minsize]] void measure() {
    for (const PlacedShape& placed : settings.shapes) {
      const Box box = tightBounds(placed);
      const Shape& shape = placed.shape;
      areas.push_back(box.isEmpty() ? 0 : greater(box.size().x * box.size().y, glm::dot(box.size(), box.size()) / 100));
      const double pixel = shape.kind == Kind::mask ? store::get(store::masks, shape.handle).pixelSize() : 0;
      pixelSize = lesser(pixelSize, pixel * std::sqrt(std::abs(placed.placement.determinant)));
    }
    Vector<SortKey> sizes;
    for (const FillItem& item : items) {
      if (areaOf(item) > 0) sizes.push_back({std::sqrt(areaOf(item))});
    }
    if (sizes.empty()) return;
    selectByKey(sizes, static_cast<int>(sizes.size() / 2));
    typicalSize = sizes[sizes.size() / 2].key;
  }

  /// A power of two, so that text at whole pixels stays at whole pixels.
  double cellAt(double scale) const {
    constexpr double maxCells = 1 << 23, maxSide = 1 << 15;
    const Vec size = bounds.size();
    const double least = std::max({std::sqrt(size.x * size.y / maxCells), largest(size) / maxSide, 1e-100});
    const double wanted =
        lesser(greater(typicalSize / 20, pixelSize) * scale, greater(lesser(size.x, size.y) / 64, least));
    const auto floorPower = [](double value) {
      return std::bit_cast<double>(std::bit_cast<std::uint64_t>(value) >> 52 << 52);
    };
    return greater(floorPower(wanted), 2 * floorPower(least));
  }
};

/// A layout at one scale.
class Trial {
 public:
  Trial(const Job& given, double factor)
      : job(given),
        settings(given.settings),
        scale(factor),
        cell(job.cellAt(factor)),
        // Or else the padding alone could keep the items from ever fitting.
        padding(settings.padding * lesser(1, 4 * factor)),
        origin((glm::floor(job.bounds.min / cell) - static_cast<double>(Board::margin)) * cell),
        board(emptyBoard(), goals()) {}

  /// Returns the share of the items' area that came before the first that did not fit, or infinity if all fit.
  double run(Filling& filling, bool stopsAtFailure) {
    filling = {Vector<FillRecord>(job.items.size()), scale};
    double area = 0, fitted = infinity;
    for (int row = 0; row < std::ssize(job.items); row++) {
      const FillItem& item = job.items[row];
      const bool isSkipped = item.shape < 0 || (stopsAtFailure && fitted < infinity);
      if (!isSkipped && !place(row, filling.records[row])) fitted = lesser(fitted, area);
      area += job.areaOf(item);
    }
    return fitted == infinity ? infinity : fitted / greater(area, 1e-300);
  }

 private:
  /// A shape at one rotation, and how far its search from one tile has got.
  struct Stamp {
    int shape = -1;
    int turn = 0;
    bool fitsNowhere = false;
    Footprint footprint;
    glm::ivec2 tile{-1};
    int progress = 0;
  };
  /// How far searches from one tile have got for items of about one size.
  struct Front {
    std::uint64_t key = 0;
    int progress = 0;
    int failures = 0;
  };

  [[clang::minsize]] Mask emptyBoard() const {
    const glm::ivec2 size(glm::ceil((job.bounds.max - origin) / cell) + static_cast<double>(Board::margin));
    Mask cells(size.x, size.y, cell);
    const Box inside = job.bounds.shifted(-origin);
    invert(cells);
    fill(cells, cells.frame().cellsIn({glm::ceil(inside.min / cell), glm::floor(inside.max / cell)}), false);
    for (const Trapezoid& part : job.outside) {
      std::array<Vec, 4> corners = part.corners();
      for (Vec& corner : corners) corner = (corner - origin) / cell;
      markConvex(cells, corners);
    }
    if (settings.obstacles) markShape(cells, origin, *settings.obstacles, padding);
    return cells;
  }

  Vec goalInCells(const FillItem& item) const { return (job.goalOf(item) - origin) / cell; }

  Box goals() const {
    Box all;
    for (const FillItem& item : job.items) all.include(goalInCells(item));
    return all;
  }

  [[clang::minsize]] void prepare(Stamp& stamp) const {
    const PlacedShape& own = settings.shapes[stamp.shape];
    const Pose pose{.rotation = settings.rotations[stamp.turn], .scale = Vec(scale)};
    const PlacedShape posed{own.shape, Placement::from(pose) * own.placement};
    const Box box = tightBounds(posed);
    if (box.isEmpty()) return;
    const Vec excess = box.size() - job.bounds.size();
    stamp.fitsNowhere = greater(excess.x, excess.y) > cell;
    if (stamp.fitsNowhere) return;
    if (own.shape.kind == Kind::mask && posed.placement.linear == Linear(1)) {
      const Mask& mask = store::get(store::masks, own.shape.handle);
      const Vec corner = posed.placement.apply(Vec(0)) / cell;
      if (mask.pixelSize() == cell && corner == glm::floor(corner)) {
        stamp.footprint = board.footprintOf(mask, corner);
        return;
      }
    }
    const Vec corner = glm::floor(box.min / cell) - 1.0;
    const glm::ivec2 size(glm::ceil(box.size() / cell) + 3.0);
    Mask cells(size.x, size.y, cell);
    markShape(cells, corner * cell, posed);
    stamp.footprint = board.footprintOf(cells, corner);
  }

  Stamp& stampOf(int shape, int turn) {
    Stamp& stamp = stamps[(shape * settings.rotations.size() + turn) % stamps.size()];
    if (stamp.shape != shape || stamp.turn != turn) prepare(stamp = {shape, turn});
    return stamp;
  }

  Front& frontOf(const Footprint& footprint, glm::ivec2 tile) {
    // Four classes for each doubling.
    const auto classOf = [](std::size_t size) { return std::bit_cast<std::uint32_t>(static_cast<float>(size)) >> 21; };
    std::uint64_t key = static_cast<std::uint64_t>(tile.y) << 12 | tile.x;
    for (const std::size_t size : {footprint.probes.size() / 4, static_cast<std::size_t>(footprint.bounds.x.size()),
                                   static_cast<std::size_t>(footprint.bounds.y.size())})
      key = key << 10 | classOf(size);
    Front& front = fronts[(key * 0x9e3779b97f4a7c15 >> 40) % fronts.size()];
    if (front.key != key) front = {key};
    return front;
  }

  /// An item first skips the tiles that had no room for others of its size. Only if that finds nothing are those
  /// searched too, until many such items in a row have found nothing there either.
  std::optional<glm::ivec2> search(Stamp& stamp, Vec goal) {
    constexpr int patience = 2;
    const glm::ivec2 tile = board.tileAt(goal);
    if (std::exchange(stamp.tile, tile) != tile) stamp.progress = 0;
    Front& front = frontOf(stamp.footprint, tile);
    std::optional<glm::ivec2> found = board.nearestFree(stamp.footprint, goal, front.progress);
    if (found || front.failures >= patience) return found;
    found = board.nearestFree(stamp.footprint, goal, stamp.progress);
    front.failures = found ? 0 : front.failures + 1;
    return found;
  }

  bool place(int row, FillRecord& record) {
    const FillItem& item = job.items[row];
    const int turns = static_cast<int>(settings.rotations.size());
    // In a word cloud the first word is the largest, and should be the easiest to read.
    const int firstTurn = row == 0 ? 0 : static_cast<int>(hashToUnit(settings.seed, row) * turns);
    for (int tried = 0; tried < turns; tried++) {
      Stamp& stamp = stampOf(static_cast<int>(item.shape), (firstTurn + tried) % turns);
      if (stamp.fitsNowhere) continue;
      Vec position = job.goalOf(item);
      if (!stamp.footprint.runs.empty()) {
        const std::optional<glm::ivec2> found = search(stamp, goalInCells(item));
        stamp.fitsNowhere = !found;
        if (!found) {
          stamp.footprint = {};
          continue;
        }
        board.take(stamp.footprint, *found, padding / cell);
        position = origin + (Vec(*found) - stamp.footprint.middle) * cell;
      }
      record = {position, settings.rotations[stamp.turn]};
      return true;
    }
    return false;
  }

  const Job& job;
  const FillSettings& settings;
  double scale;
  double cell;
  double padding;
  /// The corner of the board.
  Vec origin;
  Board board;
  /// Two caches, in which each key has one slot.
  Vector<Stamp> stamps = Vector<Stamp>(256);
  Vector<Front> fronts = Vector<Front>(8192);
};

}  // namespace

[[clang::minsize]] Filling fillShape(std::span<const FillItem> items, const FillSettings& settings) {
  Job job{items, settings};
  Filling best{Vector<FillRecord>(items.size())};
  if (job.bounds.isEmpty() || settings.shapes.empty()) return best;
  job.measure();
  double share = Trial(job, 1).run(best, settings.shrinks);
  if (!settings.shrinks || share == infinity) return best;

  // Area goes by the square of the scale. Once a scale fits, bisection finds a larger one.
  constexpr double precision = 1.03;
  constexpr int maxShrinks = 24;
  double tooLarge = 1;
  for (int shrinks = 0; share < infinity; shrinks++) {
    tooLarge = best.scale;
    share = Trial(job, tooLarge * std::clamp(std::sqrt(share) / precision, 0.5, 1 / precision)).run(best, true);
    // Then there is no room at any scale.
    if (shrinks == maxShrinks && share < infinity) {
      Trial(job, 1).run(best, false);
      return best;
    }
  }
  while (tooLarge > best.scale * precision * 1.001) {
    Filling larger;
    if (Trial(job, std::sqrt(tooLarge * best.scale)).run(larger, true) == infinity) {
      best = std::move(larger);
    } else {
      tooLarge = larger.scale;
    }
  }
  return best;
}

}  // namespace hitmask
