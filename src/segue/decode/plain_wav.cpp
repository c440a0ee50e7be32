#include "segue/decode/plain_wav.hpp"

#include <bit>

#include "segue/decode/riff.hpp"

namespace segue {
namespace {

std::uint64_t littleEndian64(ByteView bytes, std::size_t offset) {
  return std::uint64_t{littleEndian(bytes, offset + 4)} << 32 | littleEndian(bytes, offset);
}

float floatSample(ByteView sample) {
  if (sample.size() == sizeof(float)) return std::bit_cast<float>(littleEndian(sample, 0));
  return static_cast<float>(std::bit_cast<double>(littleEndian64(sample, 0)));
}

float integerSample(ByteView sample) {
  std::uint32_t bits = littleEndian(sample, 0, sample.size()) << (32 - 8 * sample.size());
  if (sample.size() == 1) bits ^= 0x80000000;  // Only 8-bit samples are unsigned.
  return static_cast<float>(static_cast<std::int32_t>(bits)) * 0x1p-31F;
}

class PlainWav final : public WavBlockReader {
 public:
  explicit PlainWav(const Header& header) : header_(header) {}

  [[nodiscard]] Header header() const override { return header_; }

  Frames decode(ByteView data, Frames frames, float* out) override {
    const auto channels = static_cast<std::size_t>(header_.channels);
    const std::size_t sampleBytes = header_.blockBytes / channels;
    const auto convert = header_.encoding == wav_encoding::kFloat ? floatSample : integerSample;
    const std::size_t count = std::min(static_cast<std::size_t>(frames), data.size() / header_.blockBytes);
    for (std::size_t i = 0; i < count * channels; ++i) out[i] = convert(data.subspan(i * sampleBytes, sampleBytes));
    return static_cast<Frames>(count);
  }

 private:
  Header header_;
};

}  // namespace

std::unique_ptr<WavBlockReader> openPlainWav(ByteView file) {
  const ByteView format = findRiffChunk(file, "fmt ");
  const ByteView data = findRiffChunk(file, "data");
  if (format.size() < 16 || data.data() == nullptr) return nullptr;

  const auto field = [format](std::size_t offset) { return static_cast<int>(littleEndian(format, offset, 2)); };
  const bool extensible = field(0) == wav_encoding::kExtensible;
  const auto dataOffset = static_cast<std::size_t>(data.data() - file.data());
  const std::size_t sampleBytes = (static_cast<std::size_t>(field(14)) + 7) / 8;
  // RF64 keeps its sizes in a chunk of their own.
  const ByteView sizes = findRiffChunk(file, "ds64");
  return std::make_unique<PlainWav>(WavBlockReader::Header{
      .encoding = field(extensible ? 24 : 0),
      .channels = field(2),
      .sampleRate = littleEndian(format, 4),
      .bitsPerSample = field(14),
      .channelMask = extensible ? littleEndian(format, 20) : 0,
      .blockBytes = sampleBytes * static_cast<std::size_t>(field(2)),
      .dataOffset = dataOffset,
      .dataBytes = sizes.empty() ? littleEndian(file, dataOffset - 4) : littleEndian64(sizes, 8)});
}

}  // namespace segue
