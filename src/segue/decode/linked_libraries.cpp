#include "segue/decode/built_codecs.hpp"
#include "segue/decode/libraries/libraries.hpp"

namespace segue {

void keepLibrariesLinked() {}

bool isLibraryAtHand(CodecLibrary /*library*/) { return true; }

std::unique_ptr<BlockDecoder> openLibrary(CodecLibrary library, [[maybe_unused]] ByteView setup, ByteView /*image*/) {
  switch (library) {
    case CodecLibrary::wav:
      if constexpr (hasCodec("wav")) return libraries::wav(setup);
      break;
    case CodecLibrary::flac:
      if constexpr (hasCodec("flac")) return libraries::flac(setup);
      break;
    case CodecLibrary::mp3:
      if constexpr (hasCodec("mp3")) return libraries::mp3(setup);
      break;
    case CodecLibrary::opus:
      if constexpr (hasCodec("opus")) return libraries::opus(setup);
      break;
    case CodecLibrary::tracker:
      if constexpr (hasCodec("tracker")) return libraries::tracker(setup);
      break;
  }
  return nullptr;
}

}  // namespace segue
