// The chunks of a WAV file.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "segue/decode/bytes.hpp"

namespace segue {

struct RiffChunk {
  std::string_view name;
  ByteView content;  ///< As much as is there.
  std::uint64_t claimedBytes = 0;
};

/// Goes through a run of chunks: those of a file, or those within one of its lists.
class RiffReader {
 public:
  explicit RiffReader(ByteView chunks) : rest_(chunks) {}
  [[nodiscard]] static RiffReader ofFile(ByteView file) { return RiffReader(slice(file, 12)); }

  std::optional<RiffChunk> next();

 private:
  ByteView rest_;
  std::optional<std::uint64_t> rf64DataBytes_;
};

/// A file's first chunk with this name. If there is none, its name and content are empty.
[[nodiscard]] RiffChunk findRiffChunk(ByteView file, std::string_view name);

}  // namespace segue
