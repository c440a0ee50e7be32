// A codec's module as js/worklet.js sees it. This file is compiled once for each, with SEGUE_LIBRARY as its name.
#include <emscripten/em_macros.h>
#include <unistd.h>

#include <ctime>
#include <memory>

#include "platform-web/codecs/protocol.hpp"
#include "segue/base/random.hpp"
#include "segue/decode/libraries/libraries.hpp"
#include "segue/decode/opus_setup.hpp"

namespace segue::web {
namespace {

constexpr CodecLibrary kLibrary = CodecLibrary::SEGUE_LIBRARY;

/// It grows to the most that has been asked of it, and so soon stops allocating.
class Buffer {
 public:
  void* resize(std::size_t bytes) {
    if (bytes > capacity_) memory_.reset(new std::uint8_t[capacity_ = bytes]);
    size_ = bytes;
    return memory_.get();
  }

  template <typename Element>
  [[nodiscard]] std::span<Element> as() const {
    return {reinterpret_cast<Element*>(memory_.get()), size_ / sizeof(Element)};
  }

  [[nodiscard]] Range<CodecAddress> place() const {
    const auto start = reinterpret_cast<CodecAddress>(memory_.get());
    return {start, start + capacity_};
  }

 private:
  std::unique_ptr<std::uint8_t[]> memory_;
  std::size_t capacity_ = 0;
  std::size_t size_ = 0;
};

Buffer input;
Buffer output;

CodecMemory findMemory() {
  return {{{0, input.place().start}, {input.place().end, reinterpret_cast<CodecAddress>(sbrk(0))}}};
}

}  // namespace

extern "C" {

/// libxmp reads the clock, only to seed its random numbers.
std::time_t time(std::time_t* /*copy*/) { return 0; }

EMSCRIPTEN_KEEPALIVE void* segue_codec_input(std::size_t bytes) { return input.resize(bytes); }

EMSCRIPTEN_KEEPALIVE void* segue_codec_output(std::size_t bytes) { return output.resize(bytes); }

/// Browsers run new code slowly until it has been busy, and Opus has enough of it to make the worklet late. The page
/// and the worklet share what has been compiled, so the page calls this until it gives false.
EMSCRIPTEN_KEEPALIVE bool segue_codec_warm_up(int step) {
  if constexpr (kLibrary == CodecLibrary::opus) {
    constexpr int kSteps = 12;
    constexpr int kPacketsInStep = 4;
    // After a first byte that says 20 ms of stereo music, any bytes are a packet.
    std::array<std::uint8_t, 240> packet{0xFC};
    std::array<float, std::size_t{2} * 960> samples{};
    Random random(static_cast<std::uint64_t>(step));
    const auto decoder = libraries::opus(asBytes(OpusSetup{.channels = 2, .coupledStreams = 1}));
    for (int count = 0; count < kPacketsInStep; ++count) {
      for (std::uint8_t& byte : std::span(packet).subspan(1)) byte = static_cast<std::uint8_t>(random.below(256));
      decoder->decode(packet, samples);
    }
    return step + 1 < kSteps;
  }
  return false;
}

EMSCRIPTEN_KEEPALIVE std::uintptr_t segue_codec_run(CodecCall call, BlockDecoder* decoder) {
  const ByteView bytes = input.as<std::uint8_t>();
  switch (call) {
    case CodecCall::open:
      return reinterpret_cast<CodecAddress>(libraries::SEGUE_LIBRARY(bytes).release());
    case CodecCall::decode:
      return static_cast<std::uintptr_t>(decoder->decode(bytes, output.as<float>()));
    case CodecCall::survey:
      return decoder->survey(output.as<std::uint8_t>()) ? 1 : 0;
    case CodecCall::changeState:
      decoder->changeState(fromBytes<BlockDecoder::StateChange>(bytes));
      break;
    case CodecCall::findMemory:
      output.as<CodecMemory>()[0] = findMemory();
      break;
    case CodecCall::close:
      delete decoder;
      break;
  }
  return 1;
}
}

}  // namespace segue::web
