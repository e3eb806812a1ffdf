#include "wasm/channel.hpp"

#include <emscripten/bind.h>
#include <emscripten/stack.h>

#include "wasm/objects.hpp"

extern "C" {
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming): Emscripten's name
void _emscripten_stack_restore(std::uintptr_t pointer);
/// In imports.js.
[[noreturn]] void throwStatus(int status);
}

namespace hitmask {

void unwindCall(Status why) {
  memory::releasePending();
  // No JavaScript runs while C++ is on the stack, so the unwound call's frames are all that it holds.
  emscripten_stack_init();
  _emscripten_stack_restore(emscripten_stack_get_base());
  throwStatus(static_cast<int>(why));
}

namespace bindings {
namespace {

Vector<double> list;

/// JavaScript then writes all of it.
int resizeList(int length) {
  replyList({});
  Vector<double> numbers;
  numbers.resizeUnset(length);
  return replyList(std::move(numbers));
}

int releaseObject(int handle) {
  objects.release(handle);
  return code(Status::ok);
}

}  // namespace

[[gnu::noinline]] int reply(std::initializer_list<double> numbers) {
  // Adding 0 turns -0 into 0.
  std::ranges::transform(numbers, results.begin(), [](double number) { return number + 0; });
  return static_cast<int>(numbers.size());
}

int replyList(Vector<double> numbers) {
  list = std::move(numbers);
  memory::keep(list.data());
  return static_cast<int>(list.size());
}

std::span<double> listed() {
  return list;
}

Vector<double> takeList() {
  return std::move(list);
}

EMSCRIPTEN_BINDINGS(channel) {
  using emscripten::function;
  function("resultsAddress", +[] { return address(results.data()); });
  function("listAddress", +[] { return address(list.data()); });
  function("resizeList", &resizeList);
  function("bytesInUse", +[] { return static_cast<int>(memory::bytesInUse()); });
  function("releaseObject", &releaseObject);
}

}  // namespace bindings
}  // namespace hitmask
