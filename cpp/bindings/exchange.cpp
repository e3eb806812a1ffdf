#include "bindings/exchange.hpp"

#include <emscripten/bind.h>
#include <emscripten/stack.h>

extern "C" {
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming): Emscripten's name
void _emscripten_stack_restore(std::uintptr_t pointer);
/// In imports.js.
[[noreturn]] void throwOutOfMemory();
}

namespace hitmask {

void memory::abandonCall() {
  releasePending();
  // No JavaScript runs while C++ is on the stack, so the abandoned call's frames are all that it holds.
  emscripten_stack_init();
  _emscripten_stack_restore(emscripten_stack_get_base());
  throwOutOfMemory();
}

namespace bindings {
namespace {

Vector<double> list;

Placement placementOf(const Layer& layer) {
  const auto& n = layer.numbers;
  return layer.isMatrix != 0 ? Placement::from(Linear(n[0], n[1], n[2], n[3]), {n[4], n[5]})
                             : Placement::from(Pose{{n[0], n[1]}, n[2], {n[3], n[4]}, {n[5], n[6]}});
}

int address(const void* pointer) {
  return static_cast<int>(reinterpret_cast<std::uintptr_t>(pointer));
}

}  // namespace

Exchange exchange;
Registry<Mask> masks;

int reply(std::initializer_list<double> numbers) {
  std::ranges::copy(numbers, exchange.results.begin());
  return static_cast<int>(numbers.size());
}

int replyList(Vector<double> numbers) {
  list = std::move(numbers);
  memory::keep(list.data());
  return static_cast<int>(list.size());
}

int adopt(Mask mask) {
  return masks.reserve(1) ? masks.add(std::move(mask)) : code(Status::tooManyObjects);
}

Placement placementOf(const Operand& operand) {
  const int depth = clampToInt(operand.depth, 0, maxNesting);
  if (depth == 0) return {};
  Placement placement = placementOf(operand.layers[0]);
  for (int layer = 1; layer < depth; layer++) placement = placement * placementOf(operand.layers[layer]);
  return placement;
}

EMSCRIPTEN_BINDINGS(exchange) {
  using emscripten::function;
  function("operandsAddress", +[] { return address(exchange.operands.data()); });
  function("transferAddress", +[] { return address(exchange.transferStart()); });
  function("listAddress", +[] { return address(list.data()); });
  function("releaseList", +[] { return replyList({}); });
  function("bytesInUse", +[] { return static_cast<int>(memory::bytesInUse()); });
}

}  // namespace bindings
}  // namespace hitmask
