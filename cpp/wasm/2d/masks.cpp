#include <emscripten/bind.h>

#include "2d/geometry/simplify.hpp"
#include "2d/mask/islands.hpp"
#include "2d/mask/morphology.hpp"
#include "2d/mask/paint.hpp"
#include "2d/mask/resample.hpp"
#include "2d/mask/scan.hpp"
#include "2d/mask/trace.hpp"
#include "2d/query/raster.hpp"
#include "wasm/2d/exchange.hpp"

/// Making, reading and editing masks. Each function returns a handle, a count or an answer, or a status.
namespace hitmask::bindings {
namespace {

constexpr int ok = code(Status::ok), badArgument = code(Status::badArgument);

/// Far enough outside any mask, and near enough that adding a side cannot overflow.
int pixelAt(double coordinate) {
  return floorWithin(coordinate, -2 * maxMaskSide, 2 * maxMaskSide);
}

PixelRect rectAt(double x, double y, int width, int height) {
  return PixelRect{{0, width}, {0, height}}.shifted(pixelAt(x), pixelAt(y));
}

/// A negative size extends left or up.
Box boxAt(double x, double y, double width, double height) {
  const Vec corner(x, y), opposite(x + width, y + height);
  return {lesser(corner, opposite), greater(corner, opposite)};
}

bool fitsTransfer(int width, int height) {
  return Mask::isValidSize(width, height) && width * height <= transferPixels;
}

bool rowsFitTransfer(const Mask& mask, Span rows) {
  return (rows & mask.frame().y) == rows && !rows.isEmpty() && rows.size() * bytesPerRow(mask) <= 4 * transferPixels;
}

std::uint8_t* transferBytes() {
  return reinterpret_cast<std::uint8_t*>(exchange.transferStart());
}

int create(int width, int height, double pixelSize) {
  return Mask::isValidSize(width, height) ? adopt(Mask(width, height, pixelSize)) : code(Status::maskTooLarge);
}

int dispose(int handle) {
  masks.release(handle);
  return ok;
}

/// Replies with the width, the height and the pixel size.
int measure(int handle) {
  return withMask(handle, [](const Mask& mask) {
    return reply({static_cast<double>(mask.width()), static_cast<double>(mask.height()), mask.pixelSize()});
  });
}

int cropped(int handle, double x, double y, int width, int height, double pixelSize) {
  if (!Mask::isValidSize(width, height)) return code(Status::maskTooLarge);
  return withMask(handle, [&](const Mask& mask) { return adopt(crop(mask, rectAt(x, y, width, height), pixelSize)); });
}

int turned(int handle) {
  return withMask(handle, [](const Mask& mask) { return adopt(turnCounterclockwise(mask)); });
}

/// Replies with the x, which is also the y, of the grown mask.
int dilated(int handle, double radius) {
  return withMask(handle, [&](const Mask& mask) {
    const int margin = dilationMargin(radius / mask.pixelSize());
    if (!Mask::isValidSize(mask.width() + 2 * margin, mask.height() + 2 * margin)) return code(Status::maskTooLarge);
    reply({-margin * mask.pixelSize()});
    return adopt(dilate(mask, radius / mask.pixelSize()));
  });
}

int eroded(int handle, double radius) {
  return withMask(handle, [&](const Mask& mask) { return adopt(erode(mask, radius / mask.pixelSize())); });
}

int downsampled(int handle, double factor) {
  return withMask(handle,
                  [&](const Mask& mask) { return factor >= 1 ? adopt(downsample(mask, factor)) : badArgument; });
}

/// Lists a handle, an x and a y for each.
int listIslands(int handle) {
  return withMask(handle, [](const Mask& mask) {
    Vector<MaskPart> parts = islands(mask);
    Vector<double> numbers;
    numbers.reserve(3 * parts.size());
    if (!masks.reserve(parts.size())) return code(Status::tooManyObjects);
    for (MaskPart& part : parts) {
      const Vec corner = Vec(part.x, part.y) * part.mask.pixelSize();
      numbers.push_back(masks.add(std::move(part.mask)));
      numbers.push_back(corner.x);
      numbers.push_back(corner.y);
    }
    return replyList(std::move(numbers));
  });
}

int importRgba(int handle, int x, int y, int width, int height, int threshold, int colorKey, int keySlack) {
  if (!fitsTransfer(width, height)) return badArgument;
  return withMask(handle, [&](Mask& mask) {
    const PixelRect rect = rectAt(x, y, width, height);
    if ((rect & mask.frame()) != rect) return badArgument;
    readRgba(mask, rect, exchange.transferStart(),
             {static_cast<std::uint8_t>(threshold), colorKey, static_cast<std::uint8_t>(keySlack)});
    return ok;
  });
}

int exportRgba(int handle, double x, double y, int width, int height) {
  if (!fitsTransfer(width, height)) return badArgument;
  return withMask(handle, [&](const Mask& mask) {
    writeRgba(mask, rectAt(x, y, width, height), exchange.transferStart());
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
    return found ? reply({found->x * mask.pixelSize(), found->y * mask.pixelSize()}) : 0;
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
  return edit(handle, [&](Mask& mask) { fillRect(mask, boxAt(x, y, width, height), static_cast<Blend>(blend)); });
}

int paintImage(int handle, int blend, int source, double sx, double sy, double sw, double sh, double dx, double dy,
               double dw, double dh) {
  return editFrom(handle, source, [&](Mask& mask, const Mask& image) {
    drawImage(mask, image, boxAt(sx, sy, sw, sh), boxAt(dx, dy, dw, dh), static_cast<Blend>(blend));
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
  function("create", &create);
  function("dispose", &dispose);
  function("measure", &measure);
  function("cropped", &cropped);
  function("turned", &turned);
  function("dilated", &dilated);
  function("eroded", &eroded);
  function("downsampled", &downsampled);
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
