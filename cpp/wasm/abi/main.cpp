// A program that the build runs, to print what TypeScript must know of the C++: limits, enums, and the offsets of
// fields. It is compiled for WebAssembly like the modules, so its layouts are theirs. Its argument picks the file.

#include "2d/geometry/curves.hpp"
#include "2d/geometry/hit.hpp"
#include "2d/mask/paint.hpp"
#include "2d/query/contact.hpp"
#include "2d/query/convex_pair.hpp"
#include "2d/query/path.hpp"
#include "2d/world/debug_view.hpp"
#include "2d/world/world_query.hpp"
#include "3d/query/contact.hpp"
#include "3d/query/convex_pair.hpp"
#include "3d/query/nearest.hpp"
#include "3d/query/sweep.hpp"
#include "3d/world/body.hpp"
#include "layout/collide.hpp"
#include "layout/fill/fill.hpp"
#include "layout/labels/labels.hpp"
#include "layout/swarm.hpp"
#include "shared/dirty_list.hpp"
#include "shared/volume_tree.hpp"
#include "wasm/2d/messages.hpp"
#include "wasm/3d/messages.hpp"
#include "wasm/abi/printer.hpp"
#include "wasm/channel.hpp"

#define F FLOAT64S

namespace hitmask::bindings {

void printRuntime() {
  abi::printMembers("Limit",
                    {CONSTANT(maxCoordinate), CONSTANT(maxMaskSide), CONSTANT(maxMaskPixels), CONSTANT(maxVertices),
                     CONSTANT(maxTiles), CONSTANT(maxNesting), CONSTANT(maxBodies), CONSTANT(defaultMaxPairs),
                     CONSTANT(messageSize), CONSTANT(transferPixels), CONSTANT(dirtyLinkBias)});
  abi::printEnum<Status>("Status");
  abi::printEnum<Volume>("Volume");
  abi::printEnum<RefineResult>("RefineResult");
  PRINT_STRUCT("Interval", Interval, F(min), F(max));
  PRINT_STRUCT("Stats", Stats, F(boundTests), F(exactTests), F(falseHits), F(cachedPairs), F(broadMilliseconds),
               F(narrowMilliseconds));
  PRINT_STRUCT("PairSpan", PairSpan, F(address), F(count));
  PRINT_STRUCT("DetectReply", DetectReply, F(stats), F(current), F(entered), F(exited));
  PRINT_STRUCT("GaitNumbers", GaitNumbers, F(walks), F(stepHeight), F(snap), F(maxSlope), F(dropsThrough));
  PRINT_STRUCT("ContactFlags", ContactFlags, F(ground), F(wall), F(ceiling));
  PRINT_STRUCT("FateRecord", FateRecord, F(body), F(isCarried), F(isPushed), F(isCrushed));
}

template <class Point, class Push>
void printWorldStructs() {
  PRINT_STRUCT("BodyHitRecord", BodyHitRecordOf<Point>, F(body), F(time), F(point), F(normal), F(part));
  PRINT_STRUCT("MoveRequest", MoveRequestOf<Point>, F(motion), F(up), F(gait));
  PRINT_STRUCT("MoveReply", MoveReplyOf<Point>, F(moved), F(contacts));
  PRINT_STRUCT("SeparateReply", SeparateReplyOf<Point>, F(moved), F(isStuck));
  PRINT_STRUCT("PushRequest", Push, F(shift), F(rotation), F(up));
}

void print2d() {
  abi::printEnum<Kind>("Kind");
  PRINT_STRUCT("Operand", Operand, F(kind), F(handle), F(depth), F(numbers), F(layers));
  PRINT_STRUCT("Layer", Layer, F(isMatrix), F(pose), F(matrix));
  PRINT_STRUCT("PoseNumbers", PoseNumbers, F(x), F(y), F(rotation), F(scaleX), F(scaleY), F(pivotX), F(pivotY));
  PRINT_STRUCT("MatrixNumbers", MatrixNumbers, F(a), F(b), F(c), F(d), F(e), F(f));
  abi::printEnum<PathStep>("PathStep");
  abi::printMembers("TileId", {{"bits", Tilemap::idBits}});

  abi::printEnum<Blend>("Blend");
  PRINT_STRUCT("MaskSizeReply", MaskSizeReply, F(width), F(height), F(pixelSize));
  PRINT_STRUCT("DrawImageRequest", DrawImageRequest, F(sourceCorner), F(sourceSize), F(corner), F(size));
  PRINT_STRUCT("IslandRecord", IslandRecord, F(handle), F(corner));
  PRINT_STRUCT("CompositeReply", CompositeReply, F(transform), F(count), F(size));

  PRINT_STRUCT("RectReply", RectReply, F(corner), F(size));
  PRINT_STRUCT("ContactReply", Contact, F(normal), F(depth), F(point));
  PRINT_STRUCT("NearestReply", NearestReply, F(distance), F(pointA), F(pointB));
  PRINT_STRUCT("AxisReply", SeparatingAxis, F(axis), F(a), F(b));
  PRINT_STRUCT("RayRequest", RayRequest, F(origin), F(direction), F(minDistance), F(maxDistance));
  PRINT_STRUCT("HitReply", Hit, F(time), F(point), F(normal), F(part));

  abi::printEnum<Fit>("Fit");
  PRINT_STRUCT("ShapeRecord", ShapeRecord, F(kind), F(numbers));
  PRINT_STRUCT("NodeRecord", NodeRecord, F(depth), F(shape));

  abi::printEnum<IndexKind>("IndexKind");
  abi::printEnum<Bounds>("Bounds");
  abi::printEnum<Overlay>("Overlay");
  abi::printEnum<Spanning>("Spanning");
  PRINT_STRUCT("BodyRecord", Body, F(position), F(rotation), INT32(nextDirty));
  PRINT_STRUCT("BodyRequest", BodyRequest, F(position), F(rotation), F(scale), F(pivot), F(category), F(collidesWith),
               F(interval), F(isStatic), F(isTrigger), F(isEnabled), F(isOneWay), F(isFast));
  printWorldStructs<Vec, PushRequest>();
  PRINT_STRUCT("CellRecord", CellRecord, F(corner), F(size), F(depth));

  abi::printEnum<Method>("SwarmMethod");
  abi::printEnum<Side>("Side");
  abi::printEnum<Priority>("Priority");
  abi::printEnum<Overflow>("Overflow");
  PRINT_STRUCT("SwarmRequest", SwarmRequest, F(rowCount), F(optionalColumns), F(method), F(side), F(priority),
               F(overflow), F(padding), F(gap), F(band), F(seed), F(tolerance), F(settle), F(minRadius));
  PRINT_STRUCT("SwarmReply", SwarmReply, F(extentMin), F(extentMax), F(scale), F(movedCount));
  abi::printEnum<LabelPosition>("LabelPosition");
  PRINT_STRUCT("LabelRecord", LabelRecord, F(centre), F(position), F(from), F(to));
  PRINT_STRUCT("FillItem", FillItem, F(shape), F(near));
  PRINT_STRUCT("FillRecord", FillRecord, F(position), F(rotation));
  abi::printEnum<PathCommand>("PathCommand");
  PRINT_STRUCT("Particle", Particle, F(position), F(freedom), F(radius), F(shape));
}

}  // namespace hitmask::bindings

namespace hitmask::dim3::bindings {

void print3d() {
  abi::printEnum<Kind>("Kind");
  abi::printEnum<ProxyKind>("ProxyKind");
  abi::printEnum<Solidity>("Solidity");
  PRINT_STRUCT("Operand", Operand, F(kind), F(handle), F(depth), F(numbers), F(layers));
  PRINT_STRUCT("Layer", Layer, F(isMatrix), F(pose), F(matrix));
  PRINT_STRUCT("PoseNumbers", PoseNumbers, F(position), F(quaternion), F(scale));
  PRINT_STRUCT("MatrixNumbers", MatrixNumbers, F(linear), F(translation));

  abi::printEnum<Method>("OverlapMethod");
  abi::printEnum<ContactMethod>("ContactMethod");
  PRINT_STRUCT("ContactReply", Contact, F(normal), F(depth), F(point));
  PRINT_STRUCT("NearestReply", Nearest, F(distance), F(pointA), F(pointB));
  PRINT_STRUCT("AxisReply", SeparatingAxis, F(axis), F(a), F(b));
  PRINT_STRUCT("RayRequest", RayRequest, F(origin), F(direction), F(minDistance), F(maxDistance));
  PRINT_STRUCT("MotionNumbers", MotionNumbers, F(shift), F(rotation));
  PRINT_STRUCT("SweepRequest", SweepRequest, F(mover), F(target));
  PRINT_STRUCT("HitReply", Hit, F(time), F(point), F(normal), F(part));

  abi::printEnum<Fit>("Fit");
  PRINT_STRUCT("ShapeRecord", ShapeRecord, F(kind), F(numbers));
  PRINT_STRUCT("NodeRecord", NodeRecord, F(depth), F(shape));

  abi::printEnum<BroadPhase>("BroadPhase");
  abi::printEnum<Bounds>("Bounds");
  PRINT_STRUCT("BodyRecord", Body, F(position), F(turn), INT32(nextDirty));
  PRINT_STRUCT("BodyRequest", BodyRequest, F(position), F(quaternion), F(scale), F(category), F(collidesWith),
               F(isStatic), F(isTrigger), F(isEnabled));
  printWorldStructs<Vec, PushRequest>();
}

}  // namespace hitmask::dim3::bindings

int main(int count, char** arguments) {
  const std::string_view file = count == 2 ? arguments[1] : "";
  std::printf("// Generated by cpp/wasm/abi. A struct's members are the offsets of its fields.\n\n");
  if (file == "runtime") {
    hitmask::bindings::printRuntime();
  } else if (file == "2d") {
    hitmask::bindings::print2d();
  } else if (file == "3d") {
    hitmask::dim3::bindings::print3d();
  } else {
    return 1;
  }
}
