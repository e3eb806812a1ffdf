#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>

#include "base/status.hpp"
#include "base/vector.hpp"

/// How data crosses between JavaScript and either module. A binding takes a few numbers as arguments, and returns a
/// handle, a count or a flag, or else a negative Status. More goes through three buffers of float64s: a request struct
/// comes in, a reply struct goes out, and a list of any length goes either way.
namespace hitmask::bindings {

/// Float64s. The largest request or reply fits.
inline constexpr std::size_t messageSize = 16;

inline std::array<double, messageSize> requestBuffer;
inline std::array<double, messageSize> replyBuffer;

/// A number, or a struct made only of float64s.
template <class T>
concept Message = std::is_trivially_copyable_v<T> && alignof(T) == sizeof(double) && sizeof(T) <= sizeof replyBuffer;

template <Message T>
using NumbersOf = std::array<double, sizeof(T) / sizeof(double)>;

constexpr int code(Status status) {
  return static_cast<int>(status);
}

inline double address(const void* pointer) {
  return static_cast<double>(reinterpret_cast<std::uintptr_t>(pointer));
}

/// An enumerator that JavaScript wrote as a float64.
template <class Enum>
Enum toEnum(double number) {
  return static_cast<Enum>(static_cast<int>(number));
}

/// The struct that JavaScript wrote just before the call.
template <Message Request>
Request request() {
  Request read;
  std::memcpy(&read, requestBuffer.data(), sizeof read);
  return read;
}

// These two turn -0 into 0, which users would otherwise see in results.
void replyNumbers(std::span<const double> numbers);
void appendNumbers(Vector<double>& to, std::span<const double> numbers);

/// Leaves a message for JavaScript to read after the call. Returns 1, for bindings that return whether they found one.
template <Message Reply>
int reply(const Reply& message) {
  replyNumbers(std::bit_cast<NumbersOf<Reply>>(message));
  return 1;
}

template <Message Reply>
int replyIfFound(const std::optional<Reply>& found) {
  return found ? reply(*found) : 0;
}

/// Adds one record to a list that will be a reply.
template <Message Record>
void append(Vector<double>& list, const Record& record) {
  appendNumbers(list, std::bit_cast<NumbersOf<Record>>(record));
}

/// Replaces the list, which JavaScript reads and then frees. Returns its length.
int replyList(Vector<double> numbers);

/// What JavaScript wrote to the list: as a view, or moved out of it.
std::span<double> listed();
Vector<double> takeList();

}  // namespace hitmask::bindings
