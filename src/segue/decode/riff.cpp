#include "segue/decode/riff.hpp"

namespace segue {

std::optional<RiffChunk> RiffReader::next() {
  constexpr std::size_t kHeaderBytes = 8;
  if (rest_.size() < kHeaderBytes) return std::nullopt;
  const std::string_view name = asText(rest_.first(4));
  std::uint64_t size = littleEndian(rest_, 4);
  // RF64 should leave the data's own size at its highest, but some writers give the real one or none.
  if (name == "data" && (size == UINT32_MAX || size == 0) && rf64DataBytes_ > 0U) size = *rf64DataBytes_;

  const ByteView content = slice(rest_, kHeaderBytes, size);
  if (name == "ds64") rf64DataBytes_ = littleEndian64(content, 8);
  rest_ = slice(rest_, kHeaderBytes + content.size());
  // A chunk of odd size should be padded, but some writers forget.
  if (size % 2 == 1 && byteAt(rest_, 0) < 'A') rest_ = slice(rest_, 1);
  return RiffChunk{name, content, size};
}

RiffChunk findRiffChunk(ByteView file, std::string_view name) {
  RiffReader reader = RiffReader::ofFile(file);
  while (const auto chunk = reader.next()) {
    if (chunk->name == name) return *chunk;
  }
  return {};
}

}  // namespace segue
