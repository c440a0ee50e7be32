// Apart from decoder.cpp, so that the worklet, which only decodes, links no tag parsing.
#include <algorithm>

#include "segue/decode/chain_decoder.hpp"
#include "segue/decode/file_tags.hpp"
#include "segue/decode/formats.hpp"

namespace segue {

Result<AudioFileInfo> probeAudio(ByteView file) {
  const auto streams = openStreams(file);
  if (!streams) return streams.failure();

  AudioFileInfo info;
  info.format = chainFormat(*streams);
  if (std::ranges::any_of(*streams, &Stream::cutShort)) {
    info.warnings.emplace_back(
        "it is cut short, as by an unfinished download, or a part is missing; the rest will play");
  }
  info.loop = loopFromTags(readLoopTags(*sniff(file)), info.format, info.warnings);
  return info;
}

}  // namespace segue
