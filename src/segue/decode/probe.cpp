// Apart from decoder.cpp, so that the worklet, which only decodes, links no tag parsing.
#include <algorithm>
#include <utility>

#include "segue/decode/chain_decoder.hpp"
#include "segue/decode/file_tags.hpp"
#include "segue/decode/formats.hpp"
#include "segue/decode/riff.hpp"

namespace segue {
namespace {

constexpr Frames kLongestFilterFrames = 128;

/// A loop that is stored after the samples could end anywhere among them, so none of them is sure to be played.
bool mayHaveChunksAfterData(ByteView wav) {
  const ByteView data = findRiffChunk(wav, "data");
  if (data.empty() || hasText(wav, 0, "RF64")) return true;
  const auto dataOffset = static_cast<std::size_t>(data.data() - wav.data());
  const std::uint64_t dataEnd = std::uint64_t{littleEndian(wav, dataOffset - 4)} + dataOffset;
  return littleEndian(wav, 4) > dataEnd;
}

}  // namespace

Result<AudioFileInfo> probeAudio(ByteView file) {
  auto streams = openStreams(file);
  if (!streams) return streams.failure();

  AudioFileInfo info;
  info.format = chainFormat(*streams);
  if (std::ranges::any_of(*streams, &Stream::cutShort)) {
    info.warnings.emplace_back(
        "it is cut short, as by an unfinished download, or a part is missing; the rest will play");
  }
  info.loop = loopFromTags(readLoopTags(*sniff(file)), info.format, info.warnings);
  info.seekIndex = std::move(streams->front().seekIndex);
  return info;
}

std::optional<AudioFileStart> probeStart(ByteView start) {
  auto streams = openStreams(start);
  if (!streams) return std::nullopt;
  const SniffedFile file = *sniff(start);
  if (file.container == Container::wav && mayHaveChunksAfterData(file.audio)) return std::nullopt;

  AudioFileStart result{{chainFormat(*streams), {}, {}, std::move(streams->front().seekIndex)}};
  AudioFormat& format = result.info.format;
  // A link of a chain that is brought up to another's rate goes through a filter, which looks ahead.
  const Stream& last = streams->back();
  const Frames unsure = (last.unsureFrames + (last.sampleRate != format.sampleRate ? kLongestFilterFrames : 0)) *
                        format.sampleRate / last.sampleRate;
  result.sureFrames = std::exchange(format.frames, kUnknownLength) - unsure;
  std::vector<std::string> warningsForTheWholeFile;
  result.info.loop = loopFromTags(readLoopTags(file), format, warningsForTheWholeFile);
  return result.sureFrames > 0 ? std::optional(std::move(result)) : std::nullopt;
}

}  // namespace segue
