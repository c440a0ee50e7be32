// In a browser each `CodecLibrary` is a module of its own, with its own memory, which is fetched only when a file needs
// it. This is what crosses between such a module and its user. `CodecModules` in js/worklet.js carries the bytes.
#pragma once

#include <array>
#include <cstdint>

#include "segue/base/frames.hpp"

namespace segue::web {

/// One call of `BlockDecoder`. Each has bytes that go in, bytes that come out, and a number for an answer, which is 0
/// if it failed.
enum class CodecCall : std::uint8_t { open, close, decode, changeState, survey, findMemory };

/// One instance of a codec's module. Every call of `none` fails.
enum class CodecInstance : std::uint32_t { none };

/// In an instance's memory.
using CodecAddress = std::uintptr_t;

/// What `findMemory` gives: all of the memory that is in use, but for the bytes that go in.
using CodecMemory = std::array<Range<CodecAddress>, 2>;

}  // namespace segue::web
