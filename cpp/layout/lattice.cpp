#include "layout/lattice.hpp"

#include <numbers>

#include "base/sort_key.hpp"

namespace hitmask {

[[clang::minsize]] Lattice::Lattice(std::span<const Item> items, double padding, bool isHexagonal)
    : isHex(isHexagonal) {
  bool interlocks = isHex;
  for (const Item& item : items) {
    const Box box = item.box();
    half = greater(half, greater(-box.min, box.max));
    interlocks &= item.slabShape == nullptr;
  }
  pitch = greater(2.0 * half + padding, Vec(1e-100));
  if (interlocks) pitch.x *= std::numbers::sqrt3 / 2;
}

[[clang::minsize]] void Lattice::stack(std::span<const Item> items, std::span<const int> waiting, const Sides& sides,
                                       bool mayBeBlocked, Placer& placer) const {
  Vector<SortKey> order(waiting.size());
  for (std::size_t i = 0; i < waiting.size(); i++)
    order[i] = {items[waiting[i]].value, items[waiting[i]].baseline, waiting[i]};
  sortByKey(order);
  const bool isOneSided = sides.side != Side::both;
  // The next offsets up and down.
  Vec next;
  for (const SortKey& entry : order) {
    const auto [value, baseline, item] = entry;
    if (&entry == order.begin() || value != (&entry)[-1].key || baseline != (&entry)[-1].tie) {
      const double column = indexOf(value) / 2, shift = isHex ? (column - std::floor(column)) * pitch.y : 0;
      next = isOneSided ? Vec(shift + sides.gap + half.y) : Vec(shift, pitch.y - shift);
      if (isOneSided) next[sides.side == Side::positive ? 1 : 0] = infinity;
    }
    while (true) {
      const int side = placer.nearerSide(next), sign = 1 - 2 * side;
      const double height = baseline + sign * next[side],
                   free = mayBeBlocked ? placer.firstFree(item, height, sign) : height;
      const double onward = next[side] + pitch.y * greater(1, std::ceil(sign * (free - height) / pitch.y - 1e-6));
      // Where round-off swallows a whole place, the lattice is given up.
      if (free == height || onward - next[side] < 1e-12 * std::abs(free)) {
        placer.noteChoice(next);
        if (placer.place(item, free)) next[side] = onward;
        break;
      }
      next[side] = onward;
    }
  }
}

}  // namespace hitmask
