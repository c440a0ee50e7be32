#include "fixtures.hpp"

#include <doctest/doctest.h>
#include <ogg/ogg.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <iterator>
#include <numbers>
#include <numeric>
#include <random>

namespace segue::decode_test {
namespace {

constexpr std::size_t kOggHeaderBytes = 27;

}  // namespace

File fileAt(const std::string& path) {
  std::ifstream stream(path, std::ios::binary);
  REQUIRE_MESSAGE(stream.good(), path);
  return {std::istreambuf_iterator<char>(stream), {}};
}

File fixture(const std::string& name) { return fileAt("tests/decode/fixtures/" + name); }

File fileOf(std::string_view text) { return {text.begin(), text.end()}; }

File operator+(File first, const File& second) {
  std::ranges::copy(second, std::back_inserter(first));
  return first;
}

File part(const File& file, std::size_t start, std::size_t end) {
  return {file.data() + start, file.data() + std::min(end, file.size())};
}

std::size_t offsetOf(const File& file, std::string_view text) {
  const auto found = std::ranges::search(file, fileOf(text));
  REQUIRE(!found.empty());
  return static_cast<std::size_t>(found.begin() - file.begin());
}

File littleEndianBytes(std::uint64_t value, std::size_t count) {
  File bytes;
  for (std::size_t i = 0; i < count; ++i) bytes.push_back(static_cast<std::uint8_t>(value >> 8 * i));
  return bytes;
}

File overwritten(File file, std::size_t offset, const File& bytes) {
  REQUIRE(offset + bytes.size() <= file.size());
  std::ranges::copy(bytes, file.data() + offset);
  return file;
}

std::vector<File> oggPages(const File& file) {
  std::vector<File> pages;
  for (std::size_t start = 0; start < file.size(); start += pages.back().size()) {
    const std::size_t body = start + kOggHeaderBytes + file[start + kOggHeaderBytes - 1];
    pages.push_back(part(file, start, std::accumulate(&file[start + kOggHeaderBytes], file.data() + body, body)));
  }
  return pages;
}

File oggFile(std::vector<File> pages) {
  File file;
  for (File& bytes : pages) {
    const long headerBytes = static_cast<long>(kOggHeaderBytes) + bytes[kOggHeaderBytes - 1];
    ogg_page page{bytes.data(), headerBytes, bytes.data() + headerBytes, static_cast<long>(bytes.size()) - headerBytes};
    ogg_page_checksum_set(&page);
    file = std::move(file) + bytes;
  }
  return file;
}

Samples signal(int channel, int sampleRate, Frames frames) {
  Samples samples;
  for (Frames frame = 0; frame < frames; ++frame) {
    const double t = static_cast<double>(frame) / sampleRate;
    const double cycles = (200 + 150 * channel) * t + 300 * t * t;
    const double level = 0.4 * std::exp(-8 * std::fmod(t, 0.25));
    samples.push_back(static_cast<float>(level * std::sin(2 * std::numbers::pi * cycles)));
  }
  return samples;
}

std::unique_ptr<Decoder> open(const File& file) {
  auto decoder = openDecoder(file);
  if (!decoder) FAIL(decoder.failure().cause);
  return std::move(*decoder);
}

AudioFileInfo probe(const File& file) {
  auto info = probeAudio(file);
  if (!info) FAIL(info.failure().cause);
  return *info;
}

Decoded readFrames(Decoder& decoder, Frames frames) {
  const auto count = static_cast<std::size_t>(frames);
  const AudioFormat format = decoder.format();
  Decoded decoded{format, Samples(count, NAN), Samples(format.channels == 2 ? count : 0, NAN)};
  decoder.read(decoded.left.data(), decoded.right.data(), count);
  decoded.damaged = decoder.damaged();
  return decoded;
}

Decoded decodeAll(const File& file) {
  const auto decoder = open(file);
  return readFrames(*decoder, decoder->format().frames);
}

std::string refusal(const File& file) {
  const auto decoder = openDecoder(file);
  const auto info = probeAudio(file);
  std::string cause = decoder ? "accepted" : decoder.failure().cause;
  CHECK(cause == (info ? "accepted" : info.failure().cause));
  return cause;
}

double signalToErrorDb(const Samples& expected, const Samples& actual, std::ptrdiff_t offset) {
  double power = 0;
  double error = 1e-30;
  for (std::ptrdiff_t i = 0; i < std::ssize(expected); ++i) {
    const bool inside = i + offset >= 0 && i + offset < std::ssize(actual);
    power += std::pow(expected[i], 2);
    error += std::pow(expected[i] - (inside ? actual[i + offset] : 0), 2);
  }
  return 10 * std::log10(power / error);
}

bool seeksExactly(const File& file) {
  constexpr Frames kReadFrames = 300;
  const auto decoder = open(file);
  const Frames frames = decoder->format().frames;
  const Decoded whole = readFrames(*decoder, frames + kReadFrames);

  std::vector<Frames> targets{0, frames, frames - 1, 1, frames / 2};
  std::minstd_rand random(1);
  while (targets.size() < 80) {
    const Frames target = static_cast<Frames>(random()) % frames;
    targets.push_back(targets.size() % 2 == 0 ? target : target / 64 * 64);  // Blocks start at multiples of 64.
  }
  return std::ranges::all_of(targets, [&](Frames target) {
    decoder->seek(target);
    const Decoded piece = readFrames(*decoder, kReadFrames);
    const bool same =
        std::equal(piece.left.begin(), piece.left.end(), whole.left.begin() + target) &&
        (piece.right.empty() || std::ranges::equal(piece.right, std::span(whole.right).subspan(target, kReadFrames)));
    if (!same) MESSAGE("differs after a seek to " << target);
    return same;
  });
}

}  // namespace segue::decode_test
