#pragma once

#include <emscripten/bind.h>

#include "shared/refine.hpp"
#include "wasm/messages.hpp"
#include "wasm/objects.hpp"

namespace hitmask::bindings {

template <class Shape>
ShapeRecordOf<Shape> recordOf(const Shape& shape) {
  return {static_cast<double>(shape.kind), shape.numbers};
}

/// Lists one ShapeRecord.
template <class Shape>
[[gnu::noinline]] int replyShape(const Shape& shape) {
  Vector<double> list;
  append(list, recordOf(shape));
  return replyList(std::move(list));
}

/// The bindings for hierarchies of bounding shapes, which are the same in 2D and 3D.
template <class Hierarchy, typename Hierarchy::Placed (*operand)(int)>
struct HierarchyBindings {
  /// Makes a hierarchy over the first operand. Its nodes are fitted when they are first used.
  static int create(int volume, int depth) {
    if (!objects.reserve(1)) return code(Status::tooManyObjects);
    return objects.add(Object::make<Hierarchy>(operand(0), static_cast<Volume>(volume), depth));
  }

  /// Returns whether the hierarchy has any nodes, and replies with a number that changes whenever they do.
  static int refit(int handle) {
    auto& hierarchy = objectAt<Hierarchy>(handle);
    reply(static_cast<double>(hierarchy.version()));
    return hierarchy.root().isEmpty() ? 0 : 1;
  }

  static void addNodes(const typename Hierarchy::Node& node, int depth, Vector<double>& list) {
    if (node.isEmpty()) return;
    append(list, NodeRecordOf<decltype(node.volume)>{static_cast<double>(depth), recordOf(node.volume)});
    for (const auto& child : node.children) addNodes(child, depth + 1, list);
  }

  /// Lists a NodeRecord for each node, in pre-order.
  static int listNodes(int handle) {
    Vector<double> list;
    addNodes(objectAt<Hierarchy>(handle).root(), 0, list);
    return replyList(std::move(list));
  }

  /// Where a handle is not 0, that hierarchy is the shape, and the operand only gives its placement. Returns a
  /// RefineResult, and replies with the number of tests.
  static int refineOperands(int handleA, int handleB, double maxTests, double maxMilliseconds) {
    Budget budget(maxTests, maxMilliseconds);
    const auto at = [](int handle) { return handle == 0 ? nullptr : &objectAt<Hierarchy>(handle); };
    const bool isHit = refine<Hierarchy>({at(handleA), operand(0)}, {at(handleB), operand(1)}, budget);
    reply(budget.tests());
    if (budget.hasRunOut()) return static_cast<int>(RefineResult::maybe);
    return static_cast<int>(isHit ? RefineResult::hit : RefineResult::miss);
  }

  static void bind() {
    using emscripten::function;
    function("createHierarchy", &create);
    function("refitHierarchy", &refit);
    function("listNodes", &listNodes);
    function("refineOperands", &refineOperands);
  }
};

}  // namespace hitmask::bindings
