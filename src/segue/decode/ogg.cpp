#include <utility>

#include "segue/decode/built_codecs.hpp"
#include "segue/decode/formats.hpp"
#include "segue/decode/ogg_codecs.hpp"
#include "segue/decode/sniff.hpp"

namespace segue {
namespace {

Result<Stream> openLink(const OggLink& link) {
  if (link.isOpus) return openOpus(link);
  if constexpr (hasCodec("vorbis")) return openVorbis(link);
  return codecLeftOut("Ogg Vorbis", "vorbis");
}

bool hasCodecFor(const OggLink& link) {
  return link.isOpus ? hasCodec("opus") && isLibraryAtHand(CodecLibrary::opus) : hasCodec("vorbis");
}

}  // namespace

Result<Streams> openOgg(ByteView file) {
  const std::vector<OggLink> links = findAudioLinks(file);
  if (links.empty()) return describeOggWithoutAudio(file);
  if (links.size() > kMaxChainedStreams) return tooManyStreams();

  Streams streams;
  for (const OggLink& link : links) {
    auto stream = openLink(link);
    if (stream) {
      streams.push_back(std::move(*stream));
    } else if (streams.empty() || !hasCodecFor(link)) {
      return stream.failure();
    } else {
      streams.back().cutShort = true;
    }
  }
  return streams;
}

bool oggHoldsOpus(ByteView file) { return std::ranges::any_of(findAudioLinks(file), &OggLink::isOpus); }

void visitOggComments(ByteView file, const std::function<void(ByteView)>& visit) {
  const std::vector<OggLink> links = findAudioLinks(file);
  if (links.empty()) return;
  OggPacketReader reader(links.front());
  reader.nextPacket();
  const std::string_view signature = links.front().isOpus ? "OpusTags" : "\3vorbis";
  if (const auto packet = reader.nextPacket()) visit(slice(bytesOf(*packet), signature.size()));
}

}  // namespace segue
