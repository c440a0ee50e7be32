// Reading fields of a file. Nothing here passes its end: what is not there reads as empty, or as zeros.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "segue/decode/decoder.hpp"

namespace segue {

[[nodiscard]] inline ByteView slice(ByteView bytes, std::uint64_t offset, std::uint64_t count = UINT64_MAX) {
  const ByteView rest = bytes.subspan(static_cast<std::size_t>(std::min<std::uint64_t>(offset, bytes.size())));
  return rest.first(static_cast<std::size_t>(std::min<std::uint64_t>(count, rest.size())));
}

[[nodiscard]] inline std::string_view asText(ByteView bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

[[nodiscard]] inline bool hasText(ByteView bytes, std::size_t offset, std::string_view text) {
  return asText(slice(bytes, offset)).starts_with(text);
}

/// The first `text` at or after `offset`, or else the size.
[[nodiscard]] inline std::size_t findText(ByteView bytes, std::size_t offset, std::string_view text) {
  return std::min(asText(bytes).find(text, offset), bytes.size());
}

[[nodiscard]] inline std::uint8_t byteAt(ByteView bytes, std::size_t offset) {
  return offset < bytes.size() ? bytes[offset] : 0;
}

/// Of at most 4 bytes.
[[nodiscard]] inline std::uint32_t bigEndian(ByteView bytes, std::size_t offset, std::size_t count = 4) {
  std::uint32_t value = 0;
  for (std::size_t i = 0; i < count; ++i) value = value << 8 | byteAt(bytes, offset + i);
  return value;
}

/// Of at most 4 bytes.
[[nodiscard]] inline std::uint32_t littleEndian(ByteView bytes, std::size_t offset, std::size_t count = 4) {
  std::uint32_t value = 0;
  for (std::size_t i = count; i > 0; --i) value = value << 8 | byteAt(bytes, offset + i - 1);
  return value;
}

[[nodiscard]] inline std::uint64_t littleEndian64(ByteView bytes, std::size_t offset) {
  return std::uint64_t{littleEndian(bytes, offset + 4)} << 32 | littleEndian(bytes, offset);
}

}  // namespace segue
