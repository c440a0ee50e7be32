#include "system/files.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <fstream>
#include <system_error>

#include "segue/base/too_large.hpp"

namespace segue {
namespace {

constexpr std::size_t kPipeChunkBytes = std::size_t{64} << 10;

Failure unreadable() { return {"it cannot be read (" + std::generic_category().message(errno) + ")"}; }

}  // namespace

Result<Bytes> readFile(const std::string& utf8Path, std::size_t maxBytes) {
  const std::filesystem::path path = pathFromUtf8(utf8Path);
  std::error_code error;
  const std::filesystem::file_type type = std::filesystem::status(path, error).type();
  if (type == std::filesystem::file_type::not_found) return Failure{"no such file"};
  if (type == std::filesystem::file_type::directory) return Failure{"it is a folder, not a file"};

  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if (!error && size > maxBytes) return fileTooLarge(maxBytes);

  std::ifstream stream(path, std::ios::binary);
  if (!stream) return unreadable();
  Bytes bytes;
  // The size is only a first guess: a pipe has none, and a file may be growing.
  std::size_t wanted = error ? kPipeChunkBytes : static_cast<std::size_t>(size);
  while (stream.peek() != std::ifstream::traits_type::eof()) {
    const std::size_t filled = bytes.size();
    if (filled == maxBytes) return fileTooLarge(maxBytes);
    wanted = std::clamp(wanted, std::size_t{1}, maxBytes - filled);
    bytes.resize(filled + wanted);
    stream.read(reinterpret_cast<char*>(bytes.data() + filled), static_cast<std::streamsize>(wanted));
    bytes.resize(filled + static_cast<std::size_t>(stream.gcount()));
    wanted = kPipeChunkBytes;
  }
  if (stream.bad()) return unreadable();
  return bytes;
}

}  // namespace segue
