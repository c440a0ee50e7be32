// Apart from decoder.cpp, so that the worklet, which only decodes, links no tag parsing.
#include <algorithm>
#include <utility>

#include "segue/base/text.hpp"
#include "segue/decode/chain_decoder.hpp"
#include "segue/decode/file_tags.hpp"
#include "segue/decode/formats.hpp"
#include "segue/decode/wav_header.hpp"

namespace segue {
namespace {

constexpr Frames kLongestFilterFrames = 128;

/// Fills in what the file's tags say, given its format.
void applyTags(const SniffedFile& file, AudioFileInfo& info) {
  FileTags tags = readTags(file);
  info.warnings = std::move(tags.warnings);
  info.loop = loopFromTags(tags.loopTags, info.format, info.warnings);
  info.markers = std::move(tags.markers);
  while (!info.markers.empty() && info.markers.back().frame > info.format.frames) {
    info.warnings.push_back("its cue point " + inQuotes(info.markers.back().name) +
                            " is past its end, and is not used");
    info.markers.pop_back();
  }
  info.bpm = tags.bpm;
}

}  // namespace

Result<AudioFileInfo> probeAudio(ByteView file) {
  auto streams = openStreams(file);
  if (!streams) return streams.failure();

  AudioFileInfo info{chainFormat(*streams), {}, {}, std::move(streams->front().seekIndex)};
  applyTags(*sniff(file), info);
  if (const Frames songsOwn = streams->front().loopStart; songsOwn > 0) info.loop.start = songsOwn;
  if (std::ranges::any_of(*streams, &Stream::cutShort)) {
    info.warnings.emplace(info.warnings.begin(),
                          "it is cut short, as by an unfinished download, or a part is missing; the rest will play");
  }
  info.keepsPadding = streams->front().keepsPadding || streams->back().keepsPadding;
  return info;
}

std::optional<AudioFileStart> probeStart(ByteView start) {
  const auto file = sniff(start);
  // A module's first note may use its last bytes.
  if (!file || file->container == Container::tracker) return std::nullopt;
  // A loop that is stored after a WAV's samples could end anywhere among them, so none of them is sure to be played.
  if (findWavData(file->wav).value_or(WavData{}).mayBeFollowed) return std::nullopt;
  auto streams = openStreams(start);
  if (!streams) return std::nullopt;

  AudioFileStart result{{chainFormat(*streams), {}, {}, std::move(streams->front().seekIndex)}};
  AudioFormat& format = result.info.format;
  // A link of a chain that is brought up to another's rate goes through a filter, which looks ahead.
  const Stream& last = streams->back();
  const Frames unsure = (last.unsureFrames + (last.sampleRate != format.sampleRate ? kLongestFilterFrames : 0)) *
                        format.sampleRate / last.sampleRate;
  result.sureFrames = std::exchange(format.frames, kUnknownLength) - unsure;
  applyTags(*file, result.info);
  result.info.warnings.clear();  // They are given for the whole file.
  return result.sureFrames > 0 ? std::optional(std::move(result)) : std::nullopt;
}

}  // namespace segue
