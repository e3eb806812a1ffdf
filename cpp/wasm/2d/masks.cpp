#include <emscripten/bind.h>

#include "2d/geometry/simplify.hpp"
#include "2d/mask/islands.hpp"
#include "2d/mask/morphology.hpp"
#include "2d/mask/paint.hpp"
#include "2d/mask/resample.hpp"
#include "2d/mask/scan.hpp"
#include "2d/mask/trace.hpp"
#include "2d/mask/transfer.hpp"
#include "2d/query/raster.hpp"
#include "wasm/2d/operands.hpp"

/// Making, reading and editing masks.
namespace hitmask::bindings {
namespace {

constexpr int ok = code(Status::ok), badArgument = code(Status::badArgument);

/// Pixels are imported and exported through this buffer, a tile at a time. It starts half a page in: large
/// sources start at about a page boundary, and AMD processors copy 15 times slower to an address just past
/// the source's own offset in a page.
constexpr int halfPage = 512;
static_assert(halfPage >= rgbaMargin);
alignas(4096) std::array<std::uint32_t, halfPage + transferPixels + rgbaMargin> transfer;

std::uint32_t* transferStart() {
  return transfer.data() + halfPage;
}

/// Returns use(mask), or a status if the mask was disposed.
template <class Use>
int withMask(int handle, Use use) {
  Mask* mask = masks.find(handle);
  return mask == nullptr ? code(Status::disposed) : use(*mask);
}

/// The pixel that holds a coordinate. A far-off one is clamped to where it is still outside every mask, but adding a
/// mask's side cannot overflow.
int pixelAt(double coordinate) {
  return floorWithin(coordinate, -2 * maxMaskSide, 2 * maxMaskSide);
}

PixelRect rectAt(double x, double y, int width, int height) {
  return PixelRect{{0, width}, {0, height}}.shifted(pixelAt(x), pixelAt(y));
}

/// A negative size extends left or up.
Box boxAt(Vec corner, Vec size) {
  const Vec opposite = corner + size;
  return {lesser(corner, opposite), greater(corner, opposite)};
}

bool fitsTransfer(int width, int height) {
  return Mask::isValidSize(width, height) && width * height <= transferPixels;
}

bool rowsFitTransfer(const Mask& mask, Span rows) {
  return (rows & mask.frame().y) == rows && !rows.isEmpty() && rows.size() * bytesPerRow(mask) <= 4 * transferPixels;
}

std::uint8_t* transferBytes() {
  return reinterpret_cast<std::uint8_t*>(transferStart());
}

int createMask(int width, int height, double pixelSize) {
  return Mask::isValidSize(width, height) ? adopt(Mask(width, height, pixelSize)) : code(Status::maskTooLarge);
}

int releaseMask(int handle) {
  masks.release(handle);
  return ok;
}

int measureMask(int handle) {
  return withMask(handle, [](const Mask& mask) { return reply(sizeOf(mask)); });
}

int cropMask(int handle, double x, double y, int width, int height, double pixelSize) {
  if (!Mask::isValidSize(width, height)) return code(Status::maskTooLarge);
  return withMask(handle, [&](const Mask& mask) { return adopt(crop(mask, rectAt(x, y, width, height), pixelSize)); });
}

int rotateMask(int handle) {
  return withMask(handle, [](const Mask& mask) { return adopt(turnCounterclockwise(mask)); });
}

/// Replies with the x of the larger mask's corner, which is also its y.
int dilateMask(int handle, double radius) {
  return withMask(handle, [&](const Mask& mask) {
    const int margin = dilationMargin(radius / mask.pixelSize());
    if (!Mask::isValidSize(mask.width() + 2 * margin, mask.height() + 2 * margin)) return code(Status::maskTooLarge);
    reply(-margin * mask.pixelSize());
    return adopt(dilate(mask, radius / mask.pixelSize()));
  });
}

int erodeMask(int handle, double radius) {
  return withMask(handle, [&](const Mask& mask) { return adopt(erode(mask, radius / mask.pixelSize())); });
}

int downsampleMask(int handle, double factor) {
  return withMask(handle,
                  [&](const Mask& mask) { return factor >= 1 ? adopt(downsample(mask, factor)) : badArgument; });
}

/// Lists an IslandRecord for each.
int listIslands(int handle) {
  return withMask(handle, [](const Mask& mask) {
    Vector<MaskPart> parts = islands(mask);
    Vector<double> numbers;
    // Reserved first, so that nothing can fail once a mask has been stored.
    numbers.reserve(parts.size() * sizeof(IslandRecord) / sizeof(double));
    if (!masks.reserve(parts.size())) return code(Status::tooManyObjects);
    for (MaskPart& part : parts) {
      const Vec corner = Vec(part.x, part.y) * part.mask.pixelSize();
      append(numbers, IslandRecord{static_cast<double>(masks.add(std::move(part.mask))), corner});
    }
    return replyList(std::move(numbers));
  });
}

int importRgba(int handle, int x, int y, int width, int height, int threshold, int colorKey, int keySlack) {
  if (!fitsTransfer(width, height)) return badArgument;
  return withMask(handle, [&](Mask& mask) {
    const PixelRect rect = rectAt(x, y, width, height);
    if ((rect & mask.frame()) != rect) return badArgument;
    readRgba(mask, rect, transferStart(),
             {static_cast<std::uint8_t>(threshold), colorKey, static_cast<std::uint8_t>(keySlack)});
    return ok;
  });
}

int exportRgba(int handle, double x, double y, int width, int height) {
  if (!fitsTransfer(width, height)) return badArgument;
  return withMask(handle, [&](const Mask& mask) {
    writeRgba(mask, rectAt(x, y, width, height), transferStart());
    return ok;
  });
}

int importBits(int handle, int top, int bottom) {
  return withMask(handle, [&](Mask& mask) {
    if (!rowsFitTransfer(mask, {top, bottom})) return badArgument;
    readBits(mask, {top, bottom}, transferBytes());
    return ok;
  });
}

int exportBits(int handle, int top, int bottom) {
  return withMask(handle, [&](const Mask& mask) {
    if (!rowsFitTransfer(mask, {top, bottom})) return badArgument;
    writeBits(mask, {top, bottom}, transferBytes());
    return ok;
  });
}

int getPixel(int handle, double x, double y) {
  return withMask(handle, [&](const Mask& mask) { return mask.get(pixelAt(x), pixelAt(y)) ? 1 : 0; });
}

int countPixels(int handle) {
  return withMask(handle, [](const Mask& mask) { return mask.count(); });
}

int findCentroid(int handle) {
  return withMask(handle, [](const Mask& mask) {
    const std::optional<Vec> found = centroid(mask);
    return found ? reply(*found * mask.pixelSize()) : 0;
  });
}

template <class Change>
int edit(int handle, Change change) {
  return withMask(handle, [&](Mask& mask) {
    change(mask);
    return ok;
  });
}

template <class Change>
int editFrom(int handle, int sourceHandle, Change change) {
  return withMask(sourceHandle,
                  [&](const Mask& source) { return edit(handle, [&](Mask& mask) { change(mask, source); }); });
}

int setPixel(int handle, double x, double y, bool solid) {
  return edit(handle, [&](Mask& mask) { fill(mask, rectAt(x, y, 1, 1), solid); });
}

int invertPixels(int handle) {
  return edit(handle, invert);
}

int paintRect(int handle, int blend, double x, double y, double width, double height) {
  return edit(handle, [&](Mask& mask) { fillRect(mask, boxAt({x, y}, {width, height}), static_cast<Blend>(blend)); });
}

int paintImage(int handle, int blend, int source) {
  const auto rects = request<DrawImageRequest>();
  return editFrom(handle, source, [&](Mask& mask, const Mask& image) {
    drawImage(mask, image, boxAt(rects.sourceCorner, rects.sourceSize), boxAt(rects.corner, rects.size),
              static_cast<Blend>(blend));
  });
}

int putMask(int handle, int source, double x, double y) {
  return editFrom(handle, source, [&](Mask& mask, const Mask& image) { put(mask, image, pixelAt(x), pixelAt(y)); });
}

int paintOperand(int handle, int blend) {
  return edit(handle, [&](Mask& mask) { draw(mask, operand(0), static_cast<Blend>(blend)); });
}

int listOutline(int handle, double tolerance, int mostVertices) {
  return withMask(handle, [&](const Mask& mask) {
    return replyRings(simplify(trace(mask), tolerance / mask.pixelSize(), mostVertices), mask.pixelSize());
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(masks) {
  using emscripten::function;
  function("transferAddress", +[] { return address(transferStart()); });
  function("createMask", &createMask);
  function("releaseMask", &releaseMask);
  function("measureMask", &measureMask);
  function("cropMask", &cropMask);
  function("rotateMask", &rotateMask);
  function("dilateMask", &dilateMask);
  function("erodeMask", &erodeMask);
  function("downsampleMask", &downsampleMask);
  function("listIslands", &listIslands);
  function("importRgba", &importRgba);
  function("exportRgba", &exportRgba);
  function("importBits", &importBits);
  function("exportBits", &exportBits);
  function("getPixel", &getPixel);
  function("countPixels", &countPixels);
  function("findCentroid", &findCentroid);
  function("setPixel", &setPixel);
  function("invertPixels", &invertPixels);
  function("paintRect", &paintRect);
  function("paintImage", &paintImage);
  function("putMask", &putMask);
  function("paintOperand", &paintOperand);
  function("listOutline", &listOutline);
}

}  // namespace hitmask::bindings
