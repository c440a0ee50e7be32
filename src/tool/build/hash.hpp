#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace segue::tool {

/// 64-bit FNV-1a, as 16 hexadecimal digits. It tells a file that has changed, and is no defence against forgery.
[[nodiscard]] inline std::string hashOf(std::string_view bytes) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  std::string digits;
  for (int shift = 60; shift >= 0; shift -= 4) digits += "0123456789abcdef"[hash >> shift & 15];
  return digits;
}

}  // namespace segue::tool
