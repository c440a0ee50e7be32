// The libraries that turn one block of a file into samples. Files are taken apart without them, so a page can fetch
// each library only when it meets a file that needs it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

#include "segue/decode/decoder.hpp"

namespace segue {

/// Every codec but Vorbis, which is always linked.
enum class CodecLibrary : std::uint8_t { wav, flac, mp3, opus, tracker };

/// As in CMake's SEGUE_CODECS.
inline constexpr std::array<std::string_view, 5> kCodecLibraryNames{"wav", "flac", "mp3", "opus", "tracker"};

[[nodiscard]] constexpr std::string_view nameOf(CodecLibrary library) {
  return kCodecLibraryNames[static_cast<std::size_t>(library)];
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
  /// Slow. For a format in which only the library can find the frames, writes an index of them. False if it fails.
  [[nodiscard]] virtual bool survey(std::span<std::uint8_t> /*out*/) { return false; }
  /// For one that has just been opened. If it can, it adds bytes from which the same can be opened again more quickly.
  virtual void appendImage(std::vector<std::uint8_t>& /*bytes*/) {}
};

/// `setup` must outlive the decoder's `survey`. `image` is that of an earlier decoder of it, if that gave one. A
/// failure says that the codec is missing, or the file damaged.
Result<std::unique_ptr<BlockDecoder>> openBlockDecoder(CodecLibrary library, ByteView setup, ByteView image = {});

[[nodiscard]] Failure damagedHeader(CodecLibrary library);
[[nodiscard]] Failure libraryNotLoaded(CodecLibrary library, std::string_view cause);

/// The library of this build that must be at hand before the file is opened, as far as these bytes of it tell.
[[nodiscard]] std::optional<CodecLibrary> libraryNeededBy(ByteView file);

// linked_libraries.cpp defines these two. A page has others, which give way to those if both are linked.
[[nodiscard]] bool isLibraryAtHand(CodecLibrary library);
/// Null if the library refuses `setup`.
[[nodiscard]] std::unique_ptr<BlockDecoder> openLibrary(CodecLibrary library, ByteView setup, ByteView image);

/// Does nothing, but a program that calls it has every library linked in, and so never has to wait for one.
void keepLibrariesLinked();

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
