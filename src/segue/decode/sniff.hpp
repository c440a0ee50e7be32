// Tells what a file is from its content.
#pragma once

#include <cstdint>
#include <string_view>

#include "segue/decode/decoder.hpp"

namespace segue {

enum class Container : std::uint8_t { ogg, wav, flac, mp3, tracker };

struct SniffedFile {
  Container container = Container::ogg;
  ByteView id3;    ///< The ID3v2 tags in front, which taggers put on files of any format.
  ByteView audio;  ///< The rest; but of Ogg or MP3 within a WAV file, only that.
  ByteView wav{};  ///< All of a WAV file, whatever it holds.
};

/// A failure says what the file is instead.
Result<SniffedFile> sniff(ByteView file);

[[nodiscard]] Failure describeOggWithoutAudio(ByteView file);

/// Refuses audio in a format that Segue does not play, such as "Speex", and says how to convert it.
[[nodiscard]] Failure unplayableFormat(std::string_view name);

}  // namespace segue
