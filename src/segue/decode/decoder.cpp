#include "segue/decode/decoder.hpp"

#include <utility>

#include "segue/decode/built_codecs.hpp"
#include "segue/decode/bytes.hpp"
#include "segue/decode/chain_decoder.hpp"
#include "segue/decode/formats.hpp"
#include "segue/decode/sniff.hpp"
#include "segue/decode/stream_decoder.hpp"

namespace segue {
namespace {

Result<Streams> openContainer(const SniffedFile& file, ByteView seekIndex) {
  switch (file.container) {
    case Container::ogg:
      if constexpr (kHasOgg) return openOgg(file.audio);
      if (asText(slice(file.audio, 0, 1024)).find("OpusHead") != std::string_view::npos)
        return codecLeftOut("Opus", "opus");
      return codecLeftOut("Ogg", "vorbis");
    case Container::wav:
      return openWav(file.audio);
    case Container::flac:
      return openFlac(file.audio);
    case Container::tracker:
      return openTracker(file.audio, seekIndex);
    case Container::mp3:
      break;
  }
  return openMp3(file.audio, file.id3, seekIndex);
}

}  // namespace

Result<Streams> openStreams(ByteView file, ByteView seekIndex) {
  if (file.size() > kMaxFileBytes) {
    return Failure{"it is larger than the limit of " + std::to_string(kMaxFileBytes >> 20) + " MiB"};
  }
  const auto sniffed = sniff(file);
  if (!sniffed) return sniffed.failure();
  auto streams = openContainer(*sniffed, seekIndex);
  if (!streams) return streams;

  std::erase_if(*streams, [](const Stream& stream) { return stream.frames <= 0; });
  if (streams->empty()) return Failure{"it is empty: it has headers, but no samples"};
  Frames seconds = 0;
  for (const Stream& stream : *streams) seconds += stream.frames / stream.sampleRate;
  if (seconds > kMaxAudioHours * 3600) {
    return Failure{"it is longer than the limit of " + std::to_string(kMaxAudioHours) + " hours"};
  }
  return streams;
}

Result<std::unique_ptr<Decoder>> openDecoder(ByteView file, ByteView seekIndex) {
  auto streams = openStreams(file, seekIndex);
  if (!streams) return streams.failure();
  if (streams->size() == 1) return decoderFor(std::move(streams->front()));
  return decoderForChain(std::move(*streams));
}

}  // namespace segue
