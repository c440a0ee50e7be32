#include <array>
#include <bit>
#include <utility>

#include "segue/decode/block_decoder.hpp"
#include "segue/decode/formats.hpp"
#include "segue/decode/riff.hpp"
#include "segue/decode/sniff.hpp"
#include "segue/decode/wav_header.hpp"

namespace segue {
namespace {

using namespace wav_encoding;

std::size_t bytesPerChannel(const WavHeader& header) {
  return header.blockBytes / static_cast<std::size_t>(header.channels);
}

bool isPlayable(const WavHeader& header) {
  const std::size_t bytes = bytesPerChannel(header);
  if (header.encoding == kPcm) return bytes >= 1 && bytes <= 4;
  if (header.encoding == kFloat) return bytes == 4 || bytes == 8;
  if (header.isAdpcm()) return header.bitsPerSample == 4 && bytes >= 8 && header.channels <= 2;
  return header.isCompressed();
}

Failure refuseEncoding(const WavHeader& header) {
  const std::string name = "a WAV container with encoding " + std::to_string(header.encoding) + " at " +
                           std::to_string(header.bitsPerSample) + " bits";
  // Yamaha's ADPCM, GSM, G.726, AAC, WMA, G.722 and AC-3.
  constexpr std::array kKnownToFfmpeg{0x20, 0x31, 0x45, 0xFF, 0x161, 0x28F, 0x2000};
  const bool isKnown = std::ranges::count(kKnownToFfmpeg, header.encoding) > 0 ||
                       (header.encoding == kPcm && header.bitsPerSample == 64);
  if (isKnown) return unplayableFormat(name);
  return {"it is " + name + ", which Segue cannot decode; export it again from the program that made it"};
}

/// The frames in `bytes` of data, which for ADPCM are at most one block.
Frames framesInBlock(const WavHeader& header, std::size_t bytes) {
  const auto perChannel = static_cast<Frames>(bytes) / header.channels;
  // An ADPCM block starts with a frame or two among each channel's state, and then has two samples to a byte.
  if (header.encoding == kMsAdpcm) return perChannel < 7 ? 0 : 2 + (perChannel - 7) * 2;
  if (header.encoding == kImaAdpcm) return perChannel < 4 ? 0 : 1 + (perChannel - 4) / 4 * 8;
  return static_cast<Frames>(bytes / header.blockBytes);
}

/// Integer and float samples need no library, so that every build plays most sound effects.
class PcmDecoder final : public BlockDecoder {
 public:
  explicit PcmDecoder(const WavHeader& header) : header_(header) {}

  int decode(ByteView block, std::span<float> out) override {
    const std::size_t bytes = bytesPerChannel(header_);
    if (header_.encoding == kFloat) {
      (bytes == sizeof(float) ? convertFloats<float> : convertFloats<double>)(block.data(), out);
    } else {
      constexpr std::array kConverters{convertIntegers<1>, convertIntegers<2>, convertIntegers<3>, convertIntegers<4>};
      kConverters[bytes - 1](block.data(), out);
    }
    return static_cast<int>(out.size()) / header_.channels;
  }

 private:
  static_assert(std::endian::native == std::endian::little);

  template <typename Float>
  static void convertFloats(const std::uint8_t* data, std::span<float> out) {
    for (std::size_t i = 0; i < out.size(); ++i) {
      out[i] = static_cast<float>(fromBytes<Float>({data + i * sizeof(Float), sizeof(Float)}));
    }
  }

  template <std::size_t Bytes>
  static void convertIntegers(const std::uint8_t* data, std::span<float> out) {
    for (float& sample : out) {
      std::uint32_t bits = Bytes == 1 ? 0x80000000 : 0;  // Only 8-bit samples are unsigned.
      for (std::size_t byte = 0; byte < Bytes; ++byte) bits ^= std::uint32_t{*data++} << 8 * (4 - Bytes + byte);
      sample = static_cast<float>(static_cast<std::int32_t>(bits)) * 0x1p-31F;
    }
  }

  WavHeader header_;
};

class WavCodec final : public Codec {
 public:
  WavCodec(std::unique_ptr<BlockDecoder> decoder, const WavHeader& header, ByteView data)
      : decoder_(std::move(decoder)),
        header_(header),
        data_(data),
        blockBytes_(header_.blockBytes * (header_.isAdpcm() ? 1 : kPcmBlockFrames)),
        blockFrames_(framesInBlock(header_, blockBytes_)),
        samples_(static_cast<std::size_t>(blockFrames_ * header_.channels)) {}

  [[nodiscard]] Frames blockFrames() const { return blockFrames_; }

  [[nodiscard]] Frames frames() const {
    return static_cast<Frames>(data_.size() / blockBytes_) * blockFrames_ +
           framesInBlock(header_, data_.size() % blockBytes_);
  }

  DecodedBlock decode(Frames frame) override {
    const Frames index = frame / blockFrames_;
    const Frames start = index * blockFrames_;
    const ByteView bytes = slice(data_, static_cast<std::uint64_t>(index) * blockBytes_, blockBytes_);
    const auto count = static_cast<std::size_t>(framesInBlock(header_, bytes.size()) * header_.channels);
    const Frames frames = decoder_->decode(bytes, std::span(samples_).first(count));
    if (start + frames <= frame) return DecodedBlock::nothingUntil(start + blockFrames_);
    return DecodedBlock::interleaved(start, frames, samples_.data(), header_.channels);
  }

  void seek(Frames /*frame*/) override {}

 private:
  static constexpr std::size_t kPcmBlockFrames = 256;

  std::unique_ptr<BlockDecoder> decoder_;
  WavHeader header_;
  ByteView data_;
  std::size_t blockBytes_;
  Frames blockFrames_;
  std::vector<float> samples_;
};

}  // namespace

Result<Streams> openWav(ByteView file) {
  const std::optional<WavHeader> header = readWavHeader(file);
  const std::optional<WavData> data = findWavData(file);
  if (!header || !data) return Failure{"it is WAV, but its header is damaged or cut short"};
  if (auto refusal = checkFormat(header->sampleRate, header->channels)) return *refusal;
  if (!isPlayable(*header)) return refuseEncoding(*header);

  auto decoder = header->isCompressed() ? openBlockDecoder(CodecLibrary::wav, asBytes(*header))
                                        : std::unique_ptr<BlockDecoder>(std::make_unique<PcmDecoder>(*header));
  if (!decoder) return decoder.failure();
  auto codec = std::make_unique<WavCodec>(std::move(*decoder), *header, data->bytes);
  Frames frames = codec->frames();
  // ADPCM pads its last block, and gives the true length in a chunk of its own.
  const Frames padding = frames - littleEndian(findRiffChunk(file, "fact").content, 0);
  if (header->isAdpcm() && padding > 0 && padding < std::min(codec->blockFrames(), frames)) frames -= padding;
  const Frames unsureFrames = header->isAdpcm() ? codec->blockFrames() : 0;
  return oneStream({std::move(codec), static_cast<int>(header->sampleRate), frames,
                    waveSpeakers(header->channels, header->channelMask), data->isCutShort, unsureFrames});
}

}  // namespace segue
