#include <opus_multistream.h>

#include <algorithm>
#include <cstddef>
#include <vector>

#include "segue/decode/libraries/libraries.hpp"
#include "segue/decode/opus_setup.hpp"

namespace segue::libraries {
namespace {

/// libopus promises that a copy of a decoder's bytes is a decoder too.
class PacketDecoder final : public BlockDecoder {
 public:
  bool open(const OpusSetup& setup) {
    const opus_int32 bytes = opus_multistream_decoder_get_size(setup.streams, setup.coupledStreams);
    if (bytes <= 0 || setup.streams > setup.channels) return false;
    channels_ = setup.channels;
    state_.resize(static_cast<std::size_t>(bytes));
    saved_.resize(state_.size());
    return opus_multistream_decoder_init(decoder(), kOpusRate, setup.channels, setup.streams, setup.coupledStreams,
                                         setup.mapping.data()) == OPUS_OK &&
           opus_multistream_decoder_ctl(decoder(), OPUS_SET_GAIN(setup.gainIn256thsOfDb)) == OPUS_OK;
  }

  int decode(ByteView block, std::span<float> out) override {
    const int frames = opus_multistream_decode_float(decoder(), block.data(), static_cast<opus_int32>(block.size()),
                                                     out.data(), static_cast<int>(out.size()) / channels_, 0);
    return std::max(frames, 0);
  }

  void changeState(StateChange change) override {
    if (change == StateChange::forget) opus_multistream_decoder_ctl(decoder(), OPUS_RESET_STATE);
    if (change == StateChange::save) std::ranges::copy(state_, saved_.begin());
    if (change == StateChange::restore) std::ranges::copy(saved_, state_.begin());
  }

 private:
  OpusMSDecoder* decoder() { return reinterpret_cast<OpusMSDecoder*>(state_.data()); }

  int channels_ = 0;
  std::vector<std::byte> state_;
  std::vector<std::byte> saved_;
};

}  // namespace

std::unique_ptr<BlockDecoder> opus(ByteView setup) {
  auto decoder = std::make_unique<PacketDecoder>();
  if (!decoder->open(fromBytes<OpusSetup>(setup))) return nullptr;
  return decoder;
}

}  // namespace segue::libraries
