#include <array>
#include <cmath>
#include <numeric>
#include <vector>

#include "segue/base/limits.hpp"
#include "segue/decode/block_decoder.hpp"
#include "segue/decode/file_tags.hpp"
#include "segue/decode/id3.hpp"
#include "segue/decode/mp3_frames.hpp"
#include "segue/decode/ogg_pages.hpp"
#include "targets.hpp"

namespace segue::fuzz {
namespace {

/// Otherwise hardly any change to an Ogg file would get past its checksums. Pages that say so keep a wrong one.
std::vector<std::uint8_t> withOggChecksums(ByteView input) {
  std::vector<std::uint8_t> file(input.begin(), input.end());
  for (std::size_t at = 0; (at = findText(file, at, "OggS")) < file.size(); at += 4) {
    const ByteView lengths = slice(file, at + OggPage::kFixedHeaderBytes, byteAt(file, at + 26));
    const std::size_t header = OggPage::kFixedHeaderBytes + byteAt(file, at + 26);
    const std::size_t body = std::accumulate(lengths.begin(), lengths.end(), std::size_t{0});
    if (at + header + body > file.size() || file[at + 22] == 0) continue;
    ogg_page page{&file[at], static_cast<long>(header), file.data() + at + header, static_cast<long>(body)};
    ogg_page_checksum_set(&page);
  }
  return file;
}

void requireLoopWithin(FrameRange loop, Frames frames) {
  require(0 <= loop.start && loop.start < loop.end && loop.end <= frames, "a loop is within the file, and not empty");
}

void readAt(Decoder& source, Frames frame) {
  std::array<std::array<float, 1500>, 2> samples{};
  for (auto& channel : samples) channel.fill(NAN);
  source.seek(frame);
  source.read(samples[0].data(), samples[1].data(), samples[0].size());
  for (int channel = 0; channel < source.format().channels; ++channel) {
    require(std::ranges::all_of(samples[channel], [](float x) { return std::isfinite(x); }), "samples are finite");
  }
}

/// As when a track is played while it arrives.
void requireTakeOverWorks(ByteView file, const AudioFileInfo& info) {
  const ByteView start = file.first(file.size() * 3 / 4);
  const auto sure = probeStart(start);
  if (!sure) return;
  const auto earlier = openDecoder(start, sure->info.seekIndex);
  const auto later = openDecoder(file, info.seekIndex);
  require(earlier && later, "what has been probed can be opened");
  readAt(**earlier, 0);
  (*later)->takeOver(**earlier);
  readAt(**later, std::min<Frames>(1500, info.format.frames));
}

}  // namespace

void sniffing(ByteView input) {
  const auto file = sniff(input);
  require(file || !libraryNeededBy(input), "a file that is refused needs no library");
  if (!file) return require(file.failure().cause.starts_with("it is "), "a refusal says what the file is");
  const ByteView rest = file->wav.empty() ? file->audio : file->wav;
  require(file->id3.size() + rest.size() == input.size(), "tags and audio make up the file");
  if (file->container == Container::ogg) require(!describeOggWithoutAudio(file->audio).cause.empty(), "a cause");
}

void mp3Headers(ByteView input) {
  std::size_t blocks = 0;
  std::size_t end = 0;
  for (const Mp3Index& run : indexMp3(input, input)) {
    blocks += run.offsets.size();
    require(run.audible.end <= std::ssize(run.offsets) * run.format.framesPerBlock, "all frames are in blocks");
    for (const std::uint32_t offset : run.offsets) {
      if (offset == Mp3Index::kLost) continue;
      const auto header = readMp3Header(slice(input, offset));
      require(header && header->format == run.format && offset >= end, "blocks are in order, and of one format");
      end = offset + header->blockBytes;
    }
  }
  require(end <= input.size() && blocks <= input.size(), "the index is bounded by the file");
}

void loopTags(ByteView input) {
  constexpr AudioFormat kFormat{44100, 2, 3'000'000};
  const std::vector<std::uint8_t> file = withOggChecksums(input);
  const ByteView audio = slice(file, id3Bytes(file));
  std::vector<std::string> warnings;
  for (const Container container : {Container::ogg, Container::wav, Container::flac}) {
    const FileTags tags = readTags({container, file, audio, audio});
    requireLoopWithin(loopFromTags(tags.loopTags, kFormat, warnings), kFormat.frames);
    require(std::ranges::is_sorted(tags.markers, {}, &FileMarker::frame), "markers are in order");
    require(tags.bpm == 0 || (tags.bpm >= kMinBpm && tags.bpm <= kMaxBpm), "a tempo is within limits");
  }
  // The values by themselves too, which are hard to reach through a format's lengths.
  const std::string value(asText(slice(input, 0, findText(input, 0, "\n"))));
  const std::array tags{Tag{"LOOPSTART", value}, Tag{"LOOPLENGTH", std::string(asText(slice(input, value.size())))}};
  requireLoopWithin(loopFromTags(tags, kFormat, warnings), kFormat.frames);
}

void decoder(ByteView input) {
  const std::vector<std::uint8_t> file = withOggChecksums(input);
  const auto info = probeAudio(file);
  const auto opened = openDecoder(file);
  require(static_cast<bool>(info) == static_cast<bool>(opened), "probing and opening agree");
  if (!opened) return;

  const AudioFormat format = (*opened)->format();
  require(format.frames == info->format.frames && format.sampleRate == info->format.sampleRate, "so do their formats");
  require(format.sampleRate >= kMinFileSampleRate && format.sampleRate <= kMaxSampleRate, "the rate is within limits");
  requireLoopWithin(info->loop, format.frames);
  (*opened)->expectLoopTo(info->loop.start);
  for (const Frames frame :
       {Frames{0}, std::max<Frames>(format.frames - 700, 0), info->loop.start, format.frames / 2}) {
    readAt(**opened, frame);
  }
  requireTakeOverWorks(file, *info);
}

}  // namespace segue::fuzz
