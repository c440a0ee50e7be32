// Tells what a file is from its content.
#pragma once

#include <cstdint>
#include <string_view>

#include "segue/decode/decoder.hpp"

namespace segue {

enum class Container : std::uint8_t { ogg, wav, flac, mp3 };

struct SniffedFile {
  Container container = Container::ogg;
  ByteView id3;    ///< The ID3v2 tags in front, which taggers put on files of any format.
  ByteView audio;  ///< The rest.
};

/// A failure says what the file is instead.
Result<SniffedFile> sniff(ByteView file);

/// The size of the ID3v2 tag that `bytes` start with, or 0.
[[nodiscard]] std::size_t id3Bytes(ByteView bytes);

/// ID3's 28-bit number, with 7 bits to a byte.
[[nodiscard]] std::uint32_t syncSafe(ByteView bytes, std::size_t offset);

[[nodiscard]] Failure describeOggWithoutVorbis(ByteView file);

/// Refuses audio in a format that Segue does not play, such as "Opus", and says how to convert it.
[[nodiscard]] Failure unplayableFormat(std::string_view name);

}  // namespace segue
