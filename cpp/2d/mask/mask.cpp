#include "2d/mask/mask.hpp"

#include <bit>
#include <cassert>
#include <cstring>
#include <new>

#include "2d/mask/scan.hpp"
#include "2d/mask/summary.hpp"

namespace hitmask {
namespace {

Strips shapeOfLevel(int width, int height, int level) {
  const auto cells = [](int pixels, int shift) { return (pixels + (1 << shift) - 1) >> shift; };
  return {nullptr, cells(width, level == 0 ? 5 : level + 4), cells(height, level)};
}

}  // namespace

Mask::Mask(int width, int height, double pixelSize) {
  assert(isValidSize(width, height));
  const int topLevel = std::max(1, std::bit_width(static_cast<unsigned>(std::max(width, height))));
  std::size_t words = Strips::padding;
  for (int level = 0; level <= topLevel; level++) {
    const Strips strips = shapeOfLevel(width, height, level);
    words += static_cast<std::size_t>(strips.count) * strips.stride();
  }
  const std::size_t spans = shapeOfLevel(width, height, 0).count + 2;
  const std::size_t bytes =
      sizeof(Block) + (topLevel + 1) * sizeof(Strips) + spans * sizeof(Span) + words * sizeof(Word);

  block.reset(new (memory::allocate(bytes)) Block{.width = width, .pixelSize = pixelSize});
  auto* levels = reinterpret_cast<Strips*>(block.get() + 1);
  auto* solidRows = reinterpret_cast<Span*>(levels + topLevel + 1);
  auto* next = reinterpret_cast<Word*>(solidRows + spans);
  std::memset(next, 0, words * sizeof(Word));
  next += Strips::padding;
  for (int level = 0; level <= topLevel; level++) {
    Strips& strips = *new (levels + level) Strips(shapeOfLevel(width, height, level));
    strips.words = next;
    next = strips[strips.count];
  }
  block->pixels = levels[0];
  block->summary.solidRows = solidRows + 1;
  block->summary.levels = levels;
  block->summary.topLevel = topLevel;
}

[[gnu::noinline]] void Mask::Release::operator()(Block* released) const {
  std::destroy_at(released);
  memory::release(released);
}

[[gnu::noinline]] void Mask::summarize() const {
  Summary& summary = block->summary;
  summary.solid = PixelRect::none();
  summary.sums = summary.differences = Span::none();
  std::fill_n(summary.solidRows - 1, pixels().count + 2, Span::none());
  updateSummary(summary, frame());
  block->isSummarized = block->isTight = true;
}

void Mask::edited(const PixelRect& region) {
  if (region.isEmpty()) return;
  block->editable.noteEdit();
  block->count = -1;
  block->isTight = false;
  // After an edit of the whole mask, rebuilding the summary costs no more than updating it, and tightens the bounds.
  if (region == frame()) block->isSummarized = false;
  if (block->isSummarized) updateSummary(block->summary, region);
}

int Mask::count() const {
  if (block->count < 0) block->count = countIn(*this, frame());
  return block->count;
}

PixelRect Mask::tightBounds() const {
  const Summary& current = summary();
  if (!block->isTight) {
    PixelRect solid = PixelRect::none();
    for (int strip = 0; strip < pixels().count; strip++) {
      const PixelRect found = solidIn(pixels(), strip, current.solidRows[strip]);
      current.solidRows[strip] = found.y;
      solid = solid | found;
    }
    block->summary.solid = solid;
    block->isTight = true;
  }
  return current.solid;
}

}  // namespace hitmask
