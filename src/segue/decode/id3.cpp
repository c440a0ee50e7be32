#include "segue/decode/id3.hpp"

#include <string>
#include <vector>

namespace segue {
namespace {

/// A 28-bit number, with 7 bits to a byte.
std::uint32_t syncSafe(ByteView bytes, std::size_t offset) {
  std::uint32_t value = 0;
  for (std::size_t i = 0; i < 4; ++i) value = value << 7 | (byteAt(bytes, offset + i) & 0x7FU);
  return value;
}

/// Takes out the 0 that ID3 may put after each 0xFF.
std::vector<std::uint8_t> resynchronised(ByteView bytes) {
  std::vector<std::uint8_t> result;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    result.push_back(bytes[i]);
    if (bytes[i] == 0xFF && byteAt(bytes, i + 1) == 0) ++i;
  }
  return result;
}

/// The frame holds an encoding, in a comment a language, and then a name, a 0 and a value. A tempo has no name.
void visitText(ByteView frame, bool isComment, bool isTempo, const Id3TextVisitor& visit) {
  constexpr std::size_t kMaxFrameBytes = 1024;
  const int encoding = byteAt(frame, 0);
  const std::size_t unitBytes = encoding == 1 || encoding == 2 ? 2 : 1;
  bool swapped = false;
  std::string text;
  for (std::size_t at = isComment ? 4 : 1; at + unitBytes <= std::min(frame.size(), kMaxFrameBytes); at += unitBytes) {
    const std::uint32_t unit = swapped ? littleEndian(frame, at, unitBytes) : bigEndian(frame, at, unitBytes);
    if (unit == 0xFFFE) swapped = !swapped;
    if (unit != 0xFFFE && unit != 0xFEFF) text += unit < 0x80 ? static_cast<char>(unit) : '?';
  }
  if (isTempo) return visit("BPM", text);
  const std::size_t nameEnd = text.find('\0');
  if (nameEnd != std::string::npos) visit(nameEnd == 0 ? "COMMENT" : text.substr(0, nameEnd), text.substr(nameEnd + 1));
}

void visitFrames(ByteView frames, int version, const Id3TextVisitor& visit) {
  const std::size_t headerBytes = version == 2 ? 6 : 10;
  while (byteAt(frames, 0) != 0) {
    const std::uint32_t plainSize = version == 2 ? bigEndian(frames, 3, 3) : bigEndian(frames, 4);
    const ByteView content = slice(frames, headerBytes, version == 4 ? syncSafe(frames, 4) : plainSize);
    const bool isComment = hasText(frames, 0, version == 2 ? "COM" : "COMM");
    const bool isTempo = hasText(frames, 0, "TBP");
    if (isComment || isTempo || hasText(frames, 0, "TXX")) {
      const int flags = version == 4 ? byteAt(frames, 9) : 0;
      const ByteView text = slice(content, (flags & 1) != 0 ? 4 : 0);  // Past a second size.
      visitText((flags & 2) != 0 ? ByteView(resynchronised(text)) : text, isComment, isTempo, visit);
    }
    frames = slice(frames, headerBytes + content.size());
  }
}

}  // namespace

std::size_t id3Bytes(ByteView bytes) {
  constexpr std::size_t kHeaderBytes = 10;
  if (!hasText(bytes, 0, "ID3") || byteAt(bytes, 3) < 2 || byteAt(bytes, 3) > 4) return 0;
  const bool hasFooter = (byteAt(bytes, 5) & 0x10) != 0;
  return std::min(kHeaderBytes * (hasFooter ? 2 : 1) + syncSafe(bytes, 6), bytes.size());
}

void visitId3Texts(ByteView bytes, const Id3TextVisitor& visit) {
  while (const std::size_t size = id3Bytes(bytes)) {
    const int version = byteAt(bytes, 3);
    const int flags = byteAt(bytes, 5);
    ByteView frames = slice(bytes.first(size), 10);
    std::vector<std::uint8_t> restored;
    if ((flags & 0x80) != 0 && version < 4) frames = restored = resynchronised(frames);
    const bool hasExtendedHeader = (flags & 0x40) != 0;
    if (hasExtendedHeader) frames = slice(frames, syncSafe(frames, 0) + (version == 4 ? 0 : 4));
    visitFrames(frames, version, visit);
    bytes = bytes.subspan(size);
  }
}

}  // namespace segue
