#include "support/signals.hpp"

#include <bit>
#include <cmath>
#include <cstdint>
#include <initializer_list>
#include <numbers>
#include <string_view>

namespace segue::test {
namespace {

constexpr double kCountsPerUnit = 1 << 21;

void append(Bytes& bytes, std::initializer_list<std::int64_t> words) {
  for (const std::int64_t word : words) {
    for (int shift = 0; shift < 32; shift += 8) bytes.push_back(static_cast<std::uint8_t>(word >> shift));
  }
}

void appendChunk(Bytes& bytes, std::string_view name, const Bytes& body) {
  for (const char letter : name) bytes.push_back(static_cast<std::uint8_t>(letter));
  append(bytes, {static_cast<std::int64_t>(body.size())});
  bytes.insert(bytes.end(), body.begin(), body.end());
}

}  // namespace

Signal signalOf(Frames frames, int rate, const Shape& left, const Shape& right) {
  Signal signal{rate};
  for (Frames frame = 0; frame < frames; ++frame) {
    signal.left.push_back(static_cast<float>(left(frame)));
    if (right) signal.right.push_back(static_cast<float>(right(frame)));
  }
  return signal;
}

Signal constant(float level, Frames frames, int rate) {
  return signalOf(frames, rate, [=](Frames) { return level; });
}

Signal constant(float left, float right, Frames frames, int rate) {
  return signalOf(
      frames, rate, [=](Frames) { return left; }, [=](Frames) { return right; });
}

Signal tone(double hertz, double amplitude, Frames frames, int rate) {
  return signalOf(frames, rate, [=](Frames frame) {
    return amplitude * std::sin(2 * std::numbers::pi * hertz * static_cast<double>(frame) / rate);
  });
}

Signal counting(Frames frames, int rate) {
  return signalOf(frames, rate, [](Frames frame) { return static_cast<double>(frame + 1) / kCountsPerUnit; });
}

Frames countOf(float sample) { return std::llround(sample * kCountsPerUnit) - 1; }

Bytes wavOf(const Signal& signal, std::optional<FrameRange> loop) {
  constexpr int kFloatFormat = 3;
  const int channels = signal.right.empty() ? 1 : 2;
  Bytes format;
  append(format, {kFloatFormat | channels << 16, signal.rate, signal.rate * channels * 4, channels * 4 | 32 << 16});
  Bytes data;
  for (std::size_t frame = 0; frame < signal.left.size(); ++frame) {
    append(data, {std::bit_cast<std::uint32_t>(signal.left[frame])});
    if (channels == 2) append(data, {std::bit_cast<std::uint32_t>(signal.right[frame])});
  }
  Bytes wave{'W', 'A', 'V', 'E'};
  appendChunk(wave, "fmt ", format);
  appendChunk(wave, "data", data);
  if (loop) {
    Bytes sampler;
    append(sampler, {0, 0, 0, 60, 0, 0, 0, 1, 0, 0, 0, loop->start, loop->end - 1, 0, 0});
    appendChunk(wave, "smpl", sampler);
  }
  Bytes file;
  appendChunk(file, "RIFF", wave);
  return file;
}

}  // namespace segue::test
