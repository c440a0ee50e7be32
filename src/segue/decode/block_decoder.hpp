// The libraries that turn one block of a file into samples. Files are taken apart without them, so a page can fetch
// each library only when it meets a file that needs it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

#include "segue/decode/decoder.hpp"

namespace segue {

/// Every codec but Vorbis, which is always linked.
enum class CodecLibrary : std::uint8_t { wav, flac, mp3, opus, tracker };

/// As in CMake's SEGUE_CODECS.
[[nodiscard]] constexpr std::string_view nameOf(CodecLibrary library) {
  constexpr std::array<std::string_view, 5> kNames{"wav", "flac", "mp3", "opus", "tracker"};
  return kNames[static_cast<std::size_t>(library)];
}

/// `decode` and `changeState` neither allocate nor lock. libraries/libraries.hpp says what each library takes.
class BlockDecoder {
 public:
  /// For a format whose blocks depend on those before them.
  enum class StateChange : std::uint8_t { forget, save, restore };

  BlockDecoder() = default;
  BlockDecoder(const BlockDecoder&) = delete;
  BlockDecoder& operator=(const BlockDecoder&) = delete;
  virtual ~BlockDecoder() = default;

  /// Writes the block's samples, interleaved, and gives the count of its frames: 0 if it is damaged.
  virtual int decode(ByteView block, std::span<float> out) = 0;
  virtual void changeState(StateChange /*change*/) {}
  /// Slow. For a format in which only the library can find the frames, an index of them.
  [[nodiscard]] virtual std::vector<std::uint8_t> survey() { return {}; }
};

/// Null if the library refuses `setup`, or has not been fetched. linked_libraries.cpp defines this, and so does the web
/// platform.
[[nodiscard]] std::unique_ptr<BlockDecoder> openBlockDecoder(CodecLibrary library, ByteView setup);

/// The libraries that must be there before the file is opened, as far as these bytes of it tell.
[[nodiscard]] std::vector<CodecLibrary> librariesNeededBy(ByteView file);

/// One compiler builds a library and its user, so a plain struct crosses between them as its bytes.
template <typename Value>
[[nodiscard]] ByteView asBytes(const Value& value) {
  static_assert(std::is_trivially_copyable_v<Value>);
  return {reinterpret_cast<const std::uint8_t*>(&value), sizeof value};
}

template <typename Value>
[[nodiscard]] Value fromBytes(ByteView bytes) {
  Value value;
  std::memcpy(&value, bytes.data(), sizeof value);
  return value;
}

}  // namespace segue
