#include "layout/quasirandom.hpp"

#include <numbers>

namespace hitmask {
namespace {

/// A box filter: replaces each dot's number by the sum, or the mean, over the dots whose values are within `reach`. The
/// dots must be sorted by value.
[[gnu::noinline]] void blur(std::span<const SortKey> dots, Vector<double>& numbers, double reach, bool takesMean) {
  Vector<double> sums(dots.size() + 1);
  for (std::size_t i = 0; i < dots.size(); i++) sums[i + 1] = sums[i] + numbers[i];
  for (std::size_t i = 0, begin = 0, end = 0; i < dots.size(); i++) {
    while (dots[i].key - dots[begin].key > reach) begin++;
    while (end < dots.size() && dots[end].key - dots[i].key <= reach) end++;
    numbers[i] = (sums[end] - sums[begin]) / static_cast<double>(takesMean ? end - begin : 1);
  }
}

[[clang::minsize]] void scatterBaseline(std::span<SortKey> dots, std::span<const Item> items, const Sides& sides,
                                        double padding, double phase) {
  sortByKey(dots);
  const std::size_t count = dots.size();
  Vector<double> spreads(count);
  double meanWidth = 0;
  for (std::size_t i = 0; i < count; i++) {
    const Vec size = items[dots[i].index].box().size() + padding;
    spreads[i] = size.x * size.y;
    meanWidth += size.x / static_cast<double>(count);
  }
  // The kernel's bandwidth: roughly Silverman's rule of thumb, with a fourth root in place of the fifth.
  const double quartiles = dots[3 * count / 4].key - dots[count / 4].key;
  const double reach = std::max({meanWidth / 2, quartiles / std::sqrt(std::sqrt(static_cast<double>(count))), 1e-100});
  blur(dots, spreads, reach, false);
  blur(dots, spreads, reach, true);

  double squeeze = 1;
  for (std::size_t i = 0; i < count; i++) {
    const double height = items[dots[i].index].box().size().y, band = items[dots[i].index].band;
    spreads[i] = std::max(0.0, spreads[i] / (2 * reach) - height);
    if (height <= band && spreads[i] > 0) squeeze = std::min(squeeze, (band - height) / spreads[i]);
  }
  for (std::size_t i = 0; i < count; i++) {
    // The golden-ratio sequence has low discrepancy, so any run of consecutive dots is evenly spread.
    const double turns = phase + static_cast<double>(i) * (std::numbers::phi - 1), share = turns - std::floor(turns);
    const Item& item = items[dots[i].index];
    const double offset = spreads[i] * squeeze * (sides.side == Side::both ? share - 0.5 : share);
    dots[i].tie = sides.restHeightOf(item) + (sides.side == Side::negative ? -offset : offset) -
                  (sides.side == Side::both ? item.box().centre().y : 0);
  }
}

}  // namespace

[[clang::minsize]] Vector<SortKey> scatter(std::span<const Item> items, std::span<const int> members,
                                           const Sides& sides, double padding, double phase) {
  Vector<SortKey> dots(members.size());
  for (std::size_t i = 0; i < members.size(); i++) dots[i] = {items[members[i]].baseline, 0, members[i]};
  sortByKey(dots);
  for (std::size_t begin = 0, end = 0; begin < dots.size(); begin = end) {
    for (const double baseline = dots[begin].key; end < dots.size() && dots[end].key == baseline; end++) {
      dots[end].key = items[dots[end].index].value;
    }
    scatterBaseline(std::span(dots).subspan(begin, end - begin), items, sides, padding, phase);
  }
  return dots;
}

}  // namespace hitmask
