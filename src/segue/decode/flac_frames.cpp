#include "segue/decode/flac_frames.hpp"

#include <array>
#include <bit>

namespace segue {
namespace {

constexpr std::string_view kSyncByte = "\xFF";

std::uint8_t crc8(ByteView bytes) {
  unsigned crc = 0;
  for (const std::uint8_t byte : bytes) {
    crc ^= byte;
    for (int bit = 0; bit < 8; ++bit) crc = (crc & 0x80) != 0 ? (crc << 1 ^ 0x107) : crc << 1;
  }
  return static_cast<std::uint8_t>(crc);
}

bool hasFormatOf(const FlacLayout& layout, ByteView header) {
  // In both tables 0 stands for "as in STREAMINFO", or for a value at the header's end.
  constexpr std::array kRates{0,     88200, 176400, 192000, 8000, 16000, 22050, 24000,
                              32000, 44100, 48000,  96000,  0,    0,     0,     -1};
  constexpr std::array kBits{0, 8, 12, -1, 16, 20, 24, 32};
  const int rate = kRates[byteAt(header, 2) & 15];
  const int bits = kBits[byteAt(header, 3) >> 1 & 7];
  const int assignment = byteAt(header, 3) >> 4;
  const int channels = assignment < 8 ? assignment + 1 : 2;
  return (rate == 0 || rate == layout.sampleRate) && (bits == 0 || bits == layout.bitsPerSample) && assignment <= 10 &&
         channels == layout.channels && (byteAt(header, 3) & 1) == 0;
}

/// A number coded as in UTF-8. Moves `at` past it.
std::optional<Frames> takeCodedNumber(ByteView header, std::size_t& at) {
  const std::uint8_t first = byteAt(header, at++);
  const int length = std::countl_one(first);
  if (length == 1 || length == 8) return std::nullopt;
  Frames number = first & 0x7F >> length;
  for (int i = 1; i < length; ++i) {
    const std::uint8_t next = byteAt(header, at++);
    if (next >> 6 != 2) return std::nullopt;
    number = number << 6 | (next & 0x3F);
  }
  return number;
}

Frames takeBlockFrames(ByteView header, std::size_t& at) {
  const int code = byteAt(header, 2) >> 4;
  if (code <= 1) return Frames{192} * code;
  if (code <= 5) return Frames{144} << code;
  if (code >= 8) return Frames{1} << code;
  const std::size_t bytes = code == 6 ? 1 : 2;
  at += bytes;
  return Frames{1} + bigEndian(header, at - bytes, bytes);
}

std::optional<FlacFrame> frameAt(const FlacLayout& layout, std::size_t offset) {
  const ByteView header = slice(layout.audio, offset);
  if (bigEndian(header, 0, 2) >> 1 != 0x7FFC || !hasFormatOf(layout, header)) return std::nullopt;
  std::size_t at = 4;
  const auto number = takeCodedNumber(header, at);
  const Frames frames = takeBlockFrames(header, at);
  if (const int rateCode = byteAt(header, 2) & 15; rateCode >= 12) at += rateCode == 12 ? 1 : 2;
  if (!number || frames == 0 || frames > layout.maxBlockFrames) return std::nullopt;
  if (at >= header.size() || crc8(header.first(at)) != header[at]) return std::nullopt;

  const bool countsSamples = (header[1] & 1) != 0;
  const Frames start = countsSamples ? *number : *number * layout.maxBlockFrames;
  return FlacFrame{offset, {start, start + frames}};
}

}  // namespace

FlacLayout readFlacLayout(ByteView file) {
  constexpr int kStreamInfo = 0;
  constexpr int kComments = 4;
  FlacLayout layout;
  layout.audio = slice(file, 4);
  // A frame's first byte ends the metadata too, in case no block says that it is the last.
  for (bool last = false; !last && !layout.audio.empty() && !hasText(layout.audio, 0, kSyncByte);) {
    const int type = layout.audio[0] & 0x7F;
    const ByteView content = slice(layout.audio, 4, bigEndian(layout.audio, 1, 3));
    if (type == kStreamInfo && layout.streamInfo.empty()) layout.streamInfo = content;
    if (type == kComments) layout.comments = content;
    last = layout.audio[0] >= 0x80;
    layout.audio = slice(layout.audio, 4 + content.size());
  }

  const std::uint32_t format = bigEndian(layout.streamInfo, 10);
  layout.sampleRate = static_cast<int>(format >> 12);
  layout.channels = static_cast<int>(format >> 9 & 7) + 1;
  layout.bitsPerSample = static_cast<int>(format >> 4 & 31) + 1;
  layout.maxBlockFrames = bigEndian(layout.streamInfo, 2, 2);
  layout.claimedFrames = Frames{format & 15} << 32 | bigEndian(layout.streamInfo, 14);
  return layout;
}

std::optional<FlacFrame> findFlacFrame(const FlacLayout& layout, std::size_t offset, std::size_t endOffset) {
  const ByteView searched = slice(layout.audio, 0, endOffset);
  for (; (offset = findText(searched, offset, kSyncByte)) < searched.size(); ++offset) {
    if (const auto frame = frameAt(layout, offset)) return frame;
  }
  return std::nullopt;
}

std::optional<FlacFrame> findLastFlacFrame(const FlacLayout& layout) {
  for (std::size_t offset = layout.audio.size(); offset-- > 0;) {
    if (layout.audio[offset] != 0xFF) continue;
    if (const auto frame = frameAt(layout, offset)) return frame;
  }
  return std::nullopt;
}

}  // namespace segue
