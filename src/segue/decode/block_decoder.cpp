#include "segue/decode/block_decoder.hpp"

#include "segue/decode/built_codecs.hpp"
#include "segue/decode/formats.hpp"
#include "segue/decode/sniff.hpp"
#include "segue/decode/wav_header.hpp"

namespace segue {
namespace {

std::string formatOf(CodecLibrary library) {
  constexpr std::array kFormats{"compressed WAV", "FLAC", "MP3", "Opus", "a tracker module"};
  return kFormats[static_cast<std::size_t>(library)];
}

std::optional<CodecLibrary> libraryFor(const SniffedFile& file) {
  switch (file.container) {
    case Container::ogg:
      if constexpr (hasCodec("opus")) {
        if (oggHoldsOpus(file.audio)) return CodecLibrary::opus;
      }
      break;
    case Container::wav:
      if (readWavHeader(file.wav).value_or(WavHeader{}).isCompressed()) return CodecLibrary::wav;
      break;
    case Container::flac:
      return CodecLibrary::flac;
    case Container::mp3:
      return CodecLibrary::mp3;
    case Container::tracker:
      return CodecLibrary::tracker;
  }
  return std::nullopt;
}

}  // namespace

Result<std::unique_ptr<BlockDecoder>> openBlockDecoder(CodecLibrary library, ByteView setup, ByteView image) {
  if (!hasCodec(nameOf(library))) return codecLeftOut(formatOf(library), nameOf(library));
  if (!isLibraryAtHand(library)) return libraryNotLoaded(library, "that could not be loaded");
  auto decoder = openLibrary(library, setup, image);
  if (!decoder) return damagedHeader(library);
  return decoder;
}

Failure damagedHeader(CodecLibrary library) {
  return {"it is " + formatOf(library) + ", but its header is damaged or cut short"};
}

Failure libraryNotLoaded(CodecLibrary library, std::string_view cause) {
  return {"it is " + formatOf(library) + ", which needs segue-" + std::string(nameOf(library)) + ".wasm, but " +
          std::string(cause)};
}

std::optional<CodecLibrary> libraryNeededBy(ByteView file) {
  const auto sniffed = sniff(file);
  const auto library = sniffed ? libraryFor(*sniffed) : std::nullopt;
  return library && hasCodec(nameOf(*library)) ? library : std::nullopt;
}

}  // namespace segue
