#include "segue/decode/file_tags.hpp"

#include "segue/decode/built_codecs.hpp"
#include "segue/decode/flac_frames.hpp"
#include "segue/decode/formats.hpp"
#include "segue/decode/riff.hpp"

namespace segue {
namespace {

using Tags = std::vector<Tag>;

void addTag(std::string_view name, std::string_view value, Tags& tags) {
  constexpr std::size_t kMaxTags = 16;
  constexpr std::size_t kMaxValueBytes = 256;
  if (isLoopTag(name) && tags.size() < kMaxTags) {
    tags.push_back({std::string(name), std::string(value.substr(0, kMaxValueBytes))});
  }
}

void addVorbisComments(ByteView comments, Tags& tags) {
  const auto takeText = [&comments] {
    const ByteView text = slice(comments, 4, littleEndian(comments, 0));
    comments = slice(comments, 4 + text.size());
    return asText(text);
  };
  takeText();  // The encoder's name.
  std::uint32_t count = littleEndian(comments, 0);
  for (comments = slice(comments, 4); count > 0 && !comments.empty(); --count) {
    const std::string_view comment = takeText();
    const std::size_t equals = comment.find('=');
    if (equals != std::string_view::npos) addTag(comment.substr(0, equals), comment.substr(equals + 1), tags);
  }
}

void addSamplerLoop(ByteView chunk, Tags& tags) {
  const ByteView loop = slice(chunk, 36, 24);
  if (littleEndian(chunk, 28) == 0 || loop.size() < 16) return;
  const Frames lastFrame = littleEndian(loop, 12);
  addTag("LOOPSTART", std::to_string(littleEndian(loop, 8)), tags);
  if (lastFrame > 0) addTag("LOOPEND", std::to_string(lastFrame + 1), tags);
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

/// A TXXX frame: an encoding, a name, a 0 and a value. Loop tags are ASCII, so anything else becomes a question mark.
void addUserText(ByteView frame, Tags& tags) {
  constexpr std::size_t kMaxFrameBytes = 1024;
  const int encoding = byteAt(frame, 0);
  const std::size_t unitBytes = encoding == 1 || encoding == 2 ? 2 : 1;
  bool swapped = false;
  std::string text;
  for (std::size_t at = 1; at + unitBytes <= std::min(frame.size(), kMaxFrameBytes); at += unitBytes) {
    const std::uint32_t unit = swapped ? littleEndian(frame, at, unitBytes) : bigEndian(frame, at, unitBytes);
    if (unit == 0xFFFE) swapped = !swapped;
    if (unit != 0xFFFE && unit != 0xFEFF) text += unit < 0x80 ? static_cast<char>(unit) : '?';
  }
  const std::size_t nameEnd = text.find('\0');
  if (nameEnd != std::string::npos) addTag(text.substr(0, nameEnd), text.substr(nameEnd + 1), tags);
}

/// Of ID3v2.2, 2.3 or 2.4.
void addId3Frames(ByteView frames, int version, Tags& tags) {
  const std::size_t headerBytes = version == 2 ? 6 : 10;
  while (byteAt(frames, 0) != 0) {
    const std::uint32_t plainSize = version == 2 ? bigEndian(frames, 3, 3) : bigEndian(frames, 4);
    const ByteView content = slice(frames, headerBytes, version == 4 ? syncSafe(frames, 4) : plainSize);
    if (hasText(frames, 0, "TXX")) {
      const int flags = version == 4 ? byteAt(frames, 9) : 0;
      const ByteView text = slice(content, (flags & 1) != 0 ? 4 : 0);  // Past a second size.
      addUserText((flags & 2) != 0 ? ByteView(resynchronised(text)) : text, tags);
    }
    frames = slice(frames, headerBytes + content.size());
  }
}

void addId3(ByteView bytes, Tags& tags) {
  while (const std::size_t size = id3Bytes(bytes)) {
    const int version = byteAt(bytes, 3);
    const int flags = byteAt(bytes, 5);
    ByteView frames = slice(bytes.first(size), 10);
    std::vector<std::uint8_t> restored;
    if ((flags & 0x80) != 0 && version < 4) frames = restored = resynchronised(frames);
    const bool hasExtendedHeader = (flags & 0x40) != 0;
    if (hasExtendedHeader) frames = slice(frames, syncSafe(frames, 0) + (version == 4 ? 0 : 4));
    addId3Frames(frames, version, tags);
    bytes = bytes.subspan(size);
  }
}

}  // namespace

std::vector<Tag> readLoopTags(const SniffedFile& file) {
  Tags tags;
  switch (file.container) {
    case Container::ogg:
      if constexpr (hasCodec("vorbis")) {
        visitOggComments(file.audio, [&tags](ByteView comments) { addVorbisComments(comments, tags); });
      }
      break;
    case Container::flac:
      addVorbisComments(readFlacLayout(file.audio).comments, tags);
      break;
    case Container::wav:
      addSamplerLoop(findRiffChunk(file.audio, "smpl"), tags);
      for (const std::string_view name : {"id3 ", "ID3 "}) addId3(findRiffChunk(file.audio, name), tags);
      break;
    case Container::mp3:
      break;
  }
  addId3(file.id3, tags);
  return tags;
}

}  // namespace segue
