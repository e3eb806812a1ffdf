#pragma once

#include <emscripten/bind.h>

#include "shared/refine.hpp"
#include "wasm/objects.hpp"

namespace hitmask::bindings {

/// A kind, and then its numbers.
template <class Shape>
[[gnu::noinline]] void addShape(const Shape& shape, Vector<double>& numbers) {
  numbers.push_back(static_cast<double>(shape.kind));
  for (const double number : shape.numbers) numbers.push_back(number + 0);
}

template <class Shape>
[[gnu::noinline]] int replyShape(const Shape& shape) {
  Vector<double> numbers;
  addShape(shape, numbers);
  return replyList(std::move(numbers));
}

/// The same functions in both modules.
template <class Hierarchy, typename Hierarchy::Placed (*operand)(int)>
struct HierarchyBindings {
  /// Its nodes are fitted by the first use.
  static int create(int volume, int depth) {
    if (!objects.reserve(1)) return code(Status::tooManyObjects);
    return objects.add(Object::make<Hierarchy>(operand(0), static_cast<Volume>(volume), depth));
  }

  /// Returns whether it has any nodes, and replies with its version.
  static int refit(int handle) {
    auto& hierarchy = objectAt<Hierarchy>(handle);
    reply({static_cast<double>(hierarchy.version())});
    return hierarchy.root().isEmpty() ? 0 : 1;
  }

  static void addNodes(const typename Hierarchy::Node& node, int depth, Vector<double>& numbers) {
    if (node.isEmpty()) return;
    numbers.push_back(depth);
    addShape(node.volume, numbers);
    for (const auto& child : node.children) addNodes(child, depth + 1, numbers);
  }

  /// For each node, before those under it: its depth and its shape.
  static int listNodes(int handle) {
    Vector<double> numbers;
    addNodes(objectAt<Hierarchy>(handle).root(), 0, numbers);
    return replyList(std::move(numbers));
  }

  /// An operand with a handle other than 0 only places that hierarchy. Returns 0 for a miss, 1 for a hit and 2 for
  /// neither, and replies with the number of tests.
  static int refineOperands(int handleA, int handleB, double maxTests, double maxMilliseconds) {
    Budget budget(maxTests, maxMilliseconds);
    const auto at = [](int handle) { return handle == 0 ? nullptr : &objectAt<Hierarchy>(handle); };
    const bool isHit = refine<Hierarchy>({at(handleA), operand(0)}, {at(handleB), operand(1)}, budget);
    reply({budget.tests()});
    return budget.hasRunOut() ? 2 : static_cast<int>(isHit);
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
