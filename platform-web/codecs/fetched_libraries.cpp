#include "platform-web/codecs/fetched_libraries.hpp"

#include <emscripten/em_macros.h>

#include <algorithm>
#include <utility>

#include "platform-web/codecs/protocol.hpp"
#include "segue/decode/block_decoder.hpp"

using segue::web::CodecCall;
using segue::web::CodecInstance;

extern "C" {

EM_IMPORT(segue_codec_is_loaded) bool segue_codec_is_loaded(segue::CodecLibrary);
/// Gives the instance that all share, or else one for a single decoder. That one may have been used before if it is to
/// be overwritten.
EM_IMPORT(segue_codec_acquire) CodecInstance segue_codec_acquire(segue::CodecLibrary, bool isShared, bool mayBeUsed);
/// Has an instance with this much memory for the next that is to be overwritten, if the codec is loaded. It writes to
/// the first `readyBytes`, since memory is slow the first time.
EM_IMPORT(segue_codec_make_room)
void segue_codec_make_room(segue::CodecLibrary, std::size_t bytes, std::size_t readyBytes);
EM_IMPORT(segue_codec_release) void segue_codec_release(CodecInstance);
EM_IMPORT(segue_codec_call)
std::uintptr_t segue_codec_call(CodecInstance, CodecCall, segue::web::CodecAddress decoder, const void* input,
                                std::size_t inputBytes, void* output, std::size_t outputBytes);
EM_IMPORT(segue_codec_read) void segue_codec_read(CodecInstance, segue::web::CodecAddress, void* to, std::size_t bytes);
/// Grows the instance's memory as far as it has to. False if it cannot.
EM_IMPORT(segue_codec_write)
bool segue_codec_write(CodecInstance, segue::web::CodecAddress, const void* from, std::size_t bytes);
}

namespace segue {
namespace {

/// libxmp takes about 10 ms to unpack a megabyte of samples, and cannot do it in steps. So the page does that, and the
/// worklet is given a copy of the instance's memory. For that, each decoder has an instance to itself.
bool hasImages(CodecLibrary library) { return library == CodecLibrary::tracker; }

/// The parts of the memory follow this.
struct ImageHeader {
  web::CodecAddress decoder = 0;
  web::CodecMemory parts{};
};

class FetchedDecoder final : public BlockDecoder {
 public:
  FetchedDecoder(CodecLibrary library, bool isForImage)
      : library_(library), instance_(segue_codec_acquire(library, !hasImages(library), isForImage)) {}

  FetchedDecoder(const FetchedDecoder&) = delete;
  FetchedDecoder& operator=(const FetchedDecoder&) = delete;

  ~FetchedDecoder() override {
    if (hasImages(library_)) {
      segue_codec_release(instance_);
    } else {
      call(CodecCall::close);
    }
  }

  bool open(ByteView setup) { return (decoder_ = call(CodecCall::open, setup)) != 0; }

  bool openImage(ByteView image) {
    const auto header = fromBytes<ImageHeader>(image);
    decoder_ = header.decoder;
    image = image.subspan(sizeof header);
    return std::ranges::all_of(header.parts, [&](Range<web::CodecAddress> part) {
      const ByteView bytes = std::exchange(image, image.subspan(part.length()));
      return segue_codec_write(instance_, part.start, bytes.data(), part.length());
    });
  }

  int decode(ByteView block, std::span<float> out) override {
    return static_cast<int>(call(CodecCall::decode, block, std::as_writable_bytes(out)));
  }

  void changeState(StateChange change) override { call(CodecCall::changeState, asBytes(change)); }

  bool survey(std::span<std::uint8_t> out) override {
    return call(CodecCall::survey, {}, std::as_writable_bytes(out)) != 0;
  }

  void appendImage(std::vector<std::uint8_t>& bytes) override {
    ImageHeader header{decoder_};
    if (!hasImages(library_) || call(CodecCall::findMemory, {}, std::as_writable_bytes(std::span(header.parts))) == 0) {
      return;
    }
    std::size_t offset = bytes.size();
    bytes.resize(offset + sizeof header + header.parts[0].length() + header.parts[1].length());
    std::ranges::copy(asBytes(header), bytes.data() + offset);
    offset += sizeof header;
    for (const auto& part : header.parts) {
      segue_codec_read(instance_, part.start, bytes.data() + offset, part.length());
      offset += part.length();
    }
  }

 private:
  std::uintptr_t call(CodecCall name, ByteView input = {}, std::span<std::byte> output = {}) const {
    return segue_codec_call(instance_, name, decoder_, input.data(), input.size(), output.data(), output.size());
  }

  CodecLibrary library_;
  CodecInstance instance_;
  web::CodecAddress decoder_ = 0;
};

}  // namespace

// An image leaves out the part of the memory in which the file lay, which is no larger than the rest.
void web::makeRoomForImage(std::size_t seekIndexBytes, std::size_t bytesSoFar) {
  segue_codec_make_room(CodecLibrary::tracker, 2 * seekIndexBytes, 2 * bytesSoFar);
}

[[gnu::weak]] bool isLibraryAtHand(CodecLibrary library) { return segue_codec_is_loaded(library); }

[[gnu::weak]] std::unique_ptr<BlockDecoder> openLibrary(CodecLibrary library, ByteView setup, ByteView image) {
  auto decoder = std::make_unique<FetchedDecoder>(library, !image.empty());
  if (!(image.empty() ? decoder->open(setup) : decoder->openImage(image))) return nullptr;
  return decoder;
}

}  // namespace segue
