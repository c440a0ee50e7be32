#include <utility>

#include "segue/decode/built_codecs.hpp"
#include "segue/decode/formats.hpp"
#include "segue/decode/miniaudio_codecs.hpp"
#include "segue/decode/plain_wav.hpp"
#include "segue/decode/riff.hpp"
#include "segue/decode/sniff.hpp"

namespace segue {
namespace {

using Header = WavBlockReader::Header;
using namespace wav_encoding;

bool isAdpcm(const Header& header) { return header.encoding == kMsAdpcm || header.encoding == kImaAdpcm; }

bool isPlayable(const Header& header) {
  const std::size_t sampleBytes = header.blockBytes / static_cast<std::size_t>(header.channels);
  switch (header.encoding) {
    case kPcm:
      return sampleBytes >= 1 && sampleBytes <= 4;
    case kFloat:
      return sampleBytes == 4 || sampleBytes == 8;
    case kALaw:
    case kMuLaw:
      return sampleBytes == 1;
    default:
      return isAdpcm(header) && header.bitsPerSample == 4 && sampleBytes >= 8;
  }
}

/// The frames in `bytes` of data, which for ADPCM are at most one block.
Frames framesInBlock(const Header& header, std::size_t bytes) {
  const auto perChannel = static_cast<Frames>(bytes) / header.channels;
  // An ADPCM block starts with a frame or two among each channel's state, and then has two samples to a byte.
  if (header.encoding == kMsAdpcm) return perChannel < 7 ? 0 : 2 + (perChannel - 7) * 2;
  if (header.encoding == kImaAdpcm) return perChannel < 4 ? 0 : 1 + (perChannel - 4) / 4 * 8;
  return static_cast<Frames>(bytes / header.blockBytes);
}

class WavCodec final : public Codec {
 public:
  WavCodec(std::unique_ptr<WavBlockReader> reader, ByteView data)
      : reader_(std::move(reader)),
        header_(reader_->header()),
        data_(data),
        blockBytes_(header_.blockBytes * (isAdpcm(header_) ? 1 : kPcmBlockFrames)),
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
    const Frames frames = reader_->decode(bytes, framesInBlock(header_, bytes.size()), samples_.data());
    if (start + frames <= frame) return DecodedBlock::nothingUntil(start + blockFrames_);
    return DecodedBlock::interleaved(start, frames, samples_.data(), header_.channels);
  }

  void seek(Frames /*frame*/) override {}

 private:
  static constexpr std::size_t kPcmBlockFrames = 256;

  std::unique_ptr<WavBlockReader> reader_;
  Header header_;
  ByteView data_;
  std::size_t blockBytes_;
  Frames blockFrames_;
  std::vector<float> samples_;
};

/// A program that writes to a pipe, or that crashed, never goes back to fill in the sizes.
bool sizeIsUnknown(ByteView file, const Header& header) {
  const bool placeholder = header.dataBytes >= 0x7FFF0000;
  return placeholder || (header.dataBytes == 0 && littleEndian(file, 4) <= header.dataOffset);
}

std::unique_ptr<WavBlockReader> openReader(ByteView file) {
  if constexpr (hasCodec("wav")) return openMiniaudioWav(file);
  return openPlainWav(file);
}

bool isCompressed(const Header& header) {
  return isAdpcm(header) || header.encoding == kALaw || header.encoding == kMuLaw;
}

}  // namespace

Result<Streams> openWav(ByteView file, ByteView seekIndex) {
  const ByteView format = findRiffChunk(file, "fmt ");
  const auto formatTag = static_cast<int>(littleEndian(format, 0, 2));
  if (formatTag == kMp3) {
    if constexpr (hasCodec("mp3")) return openMp3(findRiffChunk(file, "data"), seekIndex);
    return codecLeftOut("MP3 in a WAV container", "mp3");
  }
  const auto refusal = checkFormat(littleEndian(format, 4), static_cast<int>(littleEndian(format, 2, 2)));
  if (refusal && format.size() >= 16) return *refusal;

  auto reader = openReader(file);
  const Header header = reader ? reader->header() : Header{};
  if (checkFormat(header.sampleRate, header.channels)) {
    return Failure{"it is WAV, but its header is damaged or cut short, or its encoding is unknown"};
  }
  if (!hasCodec("wav") && isCompressed(header)) return codecLeftOut("compressed WAV", "wav");
  if (!isPlayable(header)) {
    return unplayableFormat("a WAV container with encoding " + std::to_string(header.encoding) + " at " +
                            std::to_string(header.bitsPerSample) + " bits");
  }

  const bool toTheEnd = sizeIsUnknown(file, header);
  const ByteView data = slice(file, header.dataOffset, toTheEnd ? file.size() : header.dataBytes);
  auto codec = std::make_unique<WavCodec>(std::move(reader), data);
  Frames frames = codec->frames();
  // ADPCM pads its last block, and gives the true length in a chunk of its own.
  const Frames padding = frames - littleEndian(findRiffChunk(file, "fact"), 0);
  if (isAdpcm(header) && padding > 0 && padding < std::min(codec->blockFrames(), frames)) frames -= padding;
  const Frames unsureFrames = isAdpcm(header) ? codec->blockFrames() : 0;
  return oneStream({std::move(codec), static_cast<int>(header.sampleRate), frames,
                    waveSpeakers(header.channels, header.channelMask), !toTheEnd && data.size() < header.dataBytes,
                    unsureFrames});
}

}  // namespace segue
