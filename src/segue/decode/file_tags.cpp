#include "segue/decode/file_tags.hpp"

#include <algorithm>
#include <functional>

#include "segue/decode/built_codecs.hpp"
#include "segue/decode/flac_frames.hpp"
#include "segue/decode/formats.hpp"
#include "segue/decode/id3.hpp"
#include "segue/decode/riff.hpp"
#include "segue/decode/wav_tags.hpp"

namespace segue {
namespace {

void addVorbisComments(ByteView comments, FileTags& tags) {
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
    if (equals != std::string_view::npos) tags.add(comment.substr(0, equals), comment.substr(equals + 1));
  }
}

void addOggComments(ByteView ogg, FileTags& tags) {
  if constexpr (kHasOgg) {
    visitOggComments(ogg, [&tags](ByteView comments) { addVorbisComments(comments, tags); });
  }
}

void addId3(ByteView bytes, FileTags& tags) { visitId3Texts(bytes, std::bind_front(&FileTags::add, &tags)); }

}  // namespace

void FileTags::add(std::string_view name, std::string_view value) {
  constexpr std::size_t kMaxTags = 16;
  constexpr std::size_t kMaxTextBytes = 256;
  name = name.substr(0, kMaxTextBytes);
  value = value.substr(0, kMaxTextBytes);
  const auto isNamed = [name](std::string_view word) {
    return std::ranges::equal(name, word, {}, [](char letter) { return letter & ~('a' - 'A'); });
  };
  if (isNamed("BPM") || isNamed("TBPM") || isNamed("TEMPO")) bpmTag = value;
  if (loopTags.size() < kMaxTags && concernsLoop(name, value)) {
    loopTags.push_back({std::string(name), std::string(value)});
  }
}

FileTags readTags(const SniffedFile& file) {
  FileTags tags;
  if (file.container == Container::ogg) addOggComments(file.audio, tags);
  if (file.container == Container::flac) addVorbisComments(readFlacLayout(file.audio).comments, tags);
  if (!file.wav.empty()) addWavTags(file.wav, tags);
  for (const std::string_view name : {"id3 ", "ID3 "}) addId3(findRiffChunk(file.wav, name).content, tags);
  addId3(file.id3, tags);
  return tags;
}

}  // namespace segue
