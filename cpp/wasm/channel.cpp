#include "wasm/channel.hpp"

#include <emscripten/bind.h>
#include <emscripten/stack.h>

#include "wasm/objects.hpp"

extern "C" {
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming): Emscripten's name
void _emscripten_stack_restore(std::uintptr_t pointer);
/// Defined in imports.js.
[[noreturn]] void throwStatus(int status);
}

namespace hitmask {

void unwindCall(Status why) {
  memory::releasePending();
  // No JavaScript runs while C++ is on the stack, so the whole stack belongs to this call.
  emscripten_stack_init();
  _emscripten_stack_restore(emscripten_stack_get_base());
  throwStatus(static_cast<int>(why));
}

namespace bindings {
namespace {

Vector<double> list;

/// Makes a list of that length for JavaScript to fill. A length of 0 frees the list.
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

[[gnu::noinline]] void replyNumbers(std::span<const double> numbers) {
  std::ranges::transform(numbers, replyBuffer.begin(), [](double number) { return number + 0; });
}

[[gnu::noinline]] void appendNumbers(Vector<double>& to, std::span<const double> numbers) {
  to.resizeUnset(to.size() + numbers.size());
  std::ranges::transform(numbers, to.end() - numbers.size(), [](double number) { return number + 0; });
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
  function("requestAddress", +[] { return address(requestBuffer.data()); });
  function("replyAddress", +[] { return address(replyBuffer.data()); });
  function("listAddress", +[] { return address(list.data()); });
  function("resizeList", &resizeList);
  function("bytesInUse", +[] { return static_cast<int>(memory::bytesInUse()); });
  function("releaseObject", &releaseObject);
}

}  // namespace bindings
}  // namespace hitmask
