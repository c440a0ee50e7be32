#pragma once

#include "segue/decode/bytes.hpp"

namespace segue {

/// The content of a WAV file's first chunk with this name, or nothing.
[[nodiscard]] inline ByteView findRiffChunk(ByteView file, std::string_view name) {
  constexpr std::size_t kHeaderBytes = 8;
  for (ByteView rest = slice(file, 12); rest.size() >= kHeaderBytes;) {
    const std::uint64_t size = littleEndian(rest, 4);
    if (hasText(rest, 0, name)) return slice(rest, kHeaderBytes, size);
    rest = slice(rest, kHeaderBytes + size);
    // A chunk of odd size should be padded, but some writers forget.
    if (size % 2 == 1 && byteAt(rest, 0) < 'A') rest = slice(rest, 1);
  }
  return {};
}

}  // namespace segue
