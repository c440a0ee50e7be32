#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "segue/decode/decoder.hpp"

namespace segue::decode_test {

using File = std::vector<std::uint8_t>;
using Samples = std::vector<float>;

File fileAt(const std::string& path);
/// From the folder that make-fixtures.mjs fills.
File fixture(const std::string& name);
File fileOf(std::string_view text);
File operator+(File first, const File& second);
/// The bytes from `start` to `end`.
File part(const File& file, std::size_t start, std::size_t end = SIZE_MAX);
std::size_t offsetOf(const File& file, std::string_view text);
File littleEndianBytes(std::uint64_t value, std::size_t count = 4);
File overwritten(File file, std::size_t offset, const File& bytes);

/// An Ogg file's pages, and the file again with their checksums put right.
std::vector<File> oggPages(const File& file);
File oggFile(std::vector<File> pages);

/// Channel `channel` of what the fixtures were encoded from.
Samples signal(int channel, int sampleRate, Frames frames);

struct Decoded {
  AudioFormat format;
  Samples left;
  Samples right;  ///< Empty for mono.
  bool damaged = false;
};

/// These fail the test if the file is refused.
std::unique_ptr<Decoder> open(const File& file);
AudioFileInfo probe(const File& file);
Decoded decodeAll(const File& file);

Decoded readFrames(Decoder& decoder, Frames frames);
/// The cause, which `openDecoder` and `probeAudio` must agree on; or "accepted".
std::string refusal(const File& file);

/// How far below `expected` its difference from `actual` lies, with `actual` read from `offset`.
double signalToErrorDb(const Samples& expected, const Samples& actual, std::ptrdiff_t offset = 0);
/// Whether seeks to many frames, in no order, each give the very samples of a decode from the start.
bool seeksExactly(const File& file);

}  // namespace segue::decode_test
