#include "segue/decode/mp3_frames.hpp"

#include <array>
#include <charconv>
#include <cstring>

#include "segue/base/limits.hpp"
#include "segue/decode/id3.hpp"

namespace segue {
namespace {

/// In units of 8 kbit/s, by the header's index.
using Bitrates = std::array<std::uint8_t, 16>;
constexpr std::array<Bitrates, 3> kMpeg1Bitrates{{{0, 4, 8, 12, 16, 20, 24, 28, 32, 36, 40, 44, 48, 52, 56},
                                                  {0, 4, 6, 7, 8, 10, 12, 14, 16, 20, 24, 28, 32, 40, 48},
                                                  {0, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 28, 32, 40}}};
constexpr std::array<Bitrates, 3> kMpeg2Bitrates{{{0, 4, 6, 7, 8, 10, 12, 14, 16, 18, 20, 22, 24, 28, 32},
                                                  {0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 18, 20},
                                                  {0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 18, 20}}};

/// What an encoder says in a first block that holds no sound, or in a tag.
struct EncoderInfo {
  Frames blocks = 0;        ///< 0 if unknown.
  Frames framesToSkip = 0;  ///< Likewise.
  Frames framesToDrop = 0;

  /// An encoder counts only its own frames, and the decoder's delay moves them all.
  void setPadding(Frames before, Frames after) {
    constexpr Frames kDecoderDelay = 529;
    framesToSkip = before + kDecoderDelay;
    framesToDrop = std::max<Frames>(after - kDecoderDelay, 0);
  }
};

/// Apple's tag iTunSMPB holds numbers in hexadecimal: 0, the frames added before and after, and the frames that went
/// in.
std::optional<EncoderInfo> readAppleInfo(ByteView id3, const Mp3Format& format) {
  std::array<std::uint32_t, 4> numbers{};
  visitId3Texts(id3, [&numbers](std::string_view name, std::string_view text) {
    if (name != "iTunSMPB") return;
    for (std::uint32_t& number : numbers) {
      text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
      const char* end = std::from_chars(text.data(), text.data() + text.size(), number, 16).ptr;
      text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    }
  });
  const auto [zero, before, after, length] = numbers;
  const Frames frames = Frames{before} + after + length;
  // A file that was converted from AAC may still have the tag that it had then.
  constexpr Frames kAacDelay = 2112;
  const bool fits = frames % format.framesPerBlock == 0 && before < kAacDelay && after < kMostMp3PaddingFrames;
  if (length == 0 || !fits) return std::nullopt;
  EncoderInfo info{.blocks = frames / format.framesPerBlock};
  info.setPadding(before, after);
  return info;
}

std::optional<EncoderInfo> readEncoderInfo(ByteView block, const Mp3Header& header) {
  if (header.format.layer != 3) return std::nullopt;
  if (hasText(block, 36, "VBRI")) return EncoderInfo{.blocks = bigEndian(block, 50)};
  const ByteView tag = slice(block, header.dataOffset);
  if (!hasText(tag, 0, "Xing") && !hasText(tag, 0, "Info")) return std::nullopt;

  const std::uint32_t fields = bigEndian(tag, 4);
  EncoderInfo info{.blocks = (fields & 1) != 0 ? bigEndian(tag, 8) : 0};
  constexpr std::array<std::size_t, 4> kFieldBytes{4, 4, 100, 4};
  std::size_t lameOffset = 8;
  for (std::size_t field = 0; field < kFieldBytes.size(); ++field)
    lameOffset += (fields >> field & 1) * kFieldBytes[field];
  if (byteAt(tag, lameOffset) != 0) {
    const Frames delayAndPadding = bigEndian(tag, lameOffset + 21, 3);
    info.setPadding(delayAndPadding >> 12, delayAndPadding & 0xFFF);
  }
  return info;
}

/// One header can be chance. Three in a row are not, nor fewer that end where the file or its last tag does.
bool startsRun(ByteView bytes, const Mp3Format& format) {
  for (int count = 0; count < 3; ++count) {
    const auto header = readMp3Header(bytes);
    if (!header || header->format != format || header->blockBytes > bytes.size()) return false;
    bytes = bytes.subspan(header->blockBytes);
    if (bytes.empty() || hasText(bytes, 0, "TAG")) break;
  }
  return true;
}

/// The first run from `offset` and before `endOffset`, or else `endOffset`.
std::size_t findRun(ByteView file, std::size_t offset, std::size_t endOffset) {
  for (; (offset = findText(file.first(endOffset), offset, "\xFF")) < endOffset; ++offset) {
    const auto header = readMp3Header(file.subspan(offset));
    if (header && startsRun(file.subspan(offset), header->format)) break;
  }
  return offset;
}

/// In a packed index, a run's offsets follow this.
struct PackedRun {
  Mp3Format format;
  FrameRange audible;
  std::size_t blocks = 0;
  bool cutShort = false;
};

class Indexer {
 public:
  Indexer(ByteView file, std::size_t offset, const Mp3Header& first, ByteView id3)
      : file_(file), offset_(offset), info_(readEncoderInfo(slice(file, offset, first.blockBytes), first)) {
    index_.format = first.format;
    if (info_) offset_ += first.blockBytes;
    if (info_ && info_->framesToSkip > 0) return;
    if (const auto apple = readAppleInfo(id3, first.format)) info_ = apple;
  }

  /// Where the next run starts, or the file's size.
  [[nodiscard]] std::size_t offset() const { return offset_; }

  Mp3Index run() {
    while (takeBlock() || crossGap()) {
    }
    const Frames claimed = info_ ? info_->blocks : 0;
    markLostBlocks(claimed);
    const Frames blocks = std::ssize(index_.offsets);
    // Some encoders count the block that holds the count.
    index_.cutShort = blocks + 1 < claimed;
    index_.keepsPadding = !info_ || info_->framesToSkip == 0;
    index_.audible = {info_ ? info_->framesToSkip : 0, blocks * index_.format.framesPerBlock};
    if (info_ && !index_.cutShort) index_.audible.end -= info_->framesToDrop;
    return std::move(index_);
  }

 private:
  struct Gap {
    std::size_t beforeBlock = 0;
    Frames bytes = 0;
  };

  /// The size of the block at `offset_`, if it belongs to this run.
  [[nodiscard]] std::optional<std::size_t> ownBlockBytes() const {
    const ByteView rest = file_.subspan(offset_);
    const auto header = readMp3Header(rest);
    if (!header || header->format != index_.format || header->blockBytes > rest.size()) return std::nullopt;
    if (readEncoderInfo(rest.first(header->blockBytes), *header)) return std::nullopt;
    return header->blockBytes;
  }

  bool takeBlock() {
    const auto bytes = ownBlockBytes();
    if (!bytes) return false;
    index_.offsets.push_back(static_cast<std::uint32_t>(offset_));
    offset_ += *bytes;
    blockBytes_ += static_cast<Frames>(*bytes);
    return true;
  }

  /// Moves to the next run, and says whether it is more of this one.
  bool crossGap() {
    constexpr std::size_t kId3v1Bytes = 128;
    if (hasText(file_, offset_, "TAG")) offset_ = std::min(offset_ + kId3v1Bytes, file_.size());
    offset_ += id3Bytes(file_.subspan(offset_));
    const std::size_t gapStart = offset_;
    offset_ = findRun(file_, offset_, file_.size());
    if (!ownBlockBytes()) return false;
    gaps_.push_back({index_.offsets.size(), static_cast<Frames>(offset_ - gapStart)});
    gapBytes_ += gaps_.back().bytes;
    return true;
  }

  /// The gaps' size tells how many blocks they held: exactly at a constant bitrate. The encoder's count does better.
  void markLostBlocks(Frames claimed) {
    const Frames found = std::ssize(index_.offsets);
    if (gapBytes_ == 0) return;
    const Frames estimate = (gapBytes_ * found + blockBytes_ / 2) / blockBytes_;
    const bool claimFits = claimed >= found && claimed - found <= 4 * estimate + 4;
    const Frames lost = claimFits ? claimed - found : estimate;

    std::vector<std::uint32_t> offsets;
    auto gap = gaps_.begin();
    Frames bytesSoFar = 0;
    for (std::size_t block = 0; block < index_.offsets.size(); ++block) {
      for (; gap != gaps_.end() && gap->beforeBlock == block; ++gap) bytesSoFar += gap->bytes;
      offsets.resize(block + static_cast<std::size_t>((lost * bytesSoFar + gapBytes_ / 2) / gapBytes_),
                     Mp3Index::kLost);
      offsets.push_back(index_.offsets[block]);
    }
    index_.offsets = std::move(offsets);
  }

  ByteView file_;
  std::size_t offset_;
  std::optional<EncoderInfo> info_;
  Mp3Index index_;
  std::vector<Gap> gaps_;
  Frames blockBytes_ = 0;
  Frames gapBytes_ = 0;
};

}  // namespace

std::optional<Mp3Header> readMp3Header(ByteView bytes) {
  const std::uint32_t bits = bigEndian(bytes, 0);
  const std::uint32_t version = bits >> 19 & 3;  // MPEG 2.5, nothing, 2, 1.
  const int layer = 4 - static_cast<int>(bits >> 17 & 3);
  const std::uint32_t rateIndex = bits >> 10 & 3;
  if (bits >> 21 != 0x7FF || version == 1 || layer == 4 || rateIndex == 3 || (version == 0 && layer != 3)) {
    return std::nullopt;
  }
  const bool mpeg1 = version == 3;
  const int bytesPerSecond = (mpeg1 ? kMpeg1Bitrates : kMpeg2Bitrates)[layer - 1][bits >> 12 & 15] * 1000;
  if (bytesPerSecond == 0) return std::nullopt;

  constexpr std::array kMpeg1Rates{44100, 48000, 32000};
  constexpr std::array kRateDivisors{4, 0, 2, 1};
  const std::array framesByLayer{384, 1152, mpeg1 ? 1152 : 576};
  const bool mono = (bits >> 6 & 3) == 3;
  const Mp3Format format{layer, kMpeg1Rates[rateIndex] / kRateDivisors[version], mono ? 1 : 2,
                         framesByLayer[layer - 1]};

  const std::size_t slotBytes = layer == 1 ? 4 : 1;
  const std::size_t slots =
      static_cast<std::size_t>(format.framesPerBlock * bytesPerSecond / format.sampleRate) / slotBytes;
  const std::array<std::size_t, 3> sideInfoBytes{9, 17, 32};
  return Mp3Header{format, (slots + (bits >> 9 & 1)) * slotBytes, 4 + sideInfoBytes[(mpeg1 ? 1 : 0) + (mono ? 0 : 1)]};
}

bool looksLikeMp3(ByteView file) {
  const std::size_t endOffset = std::min<std::size_t>(file.size(), 1 << 16);
  return findRun(file, 0, endOffset) < endOffset;
}

std::vector<Mp3Index> indexMp3(ByteView file, ByteView id3) {
  std::vector<Mp3Index> runs;
  std::size_t offset = findRun(file, 0, file.size());
  while (const auto first = runs.size() <= kMaxChainedStreams ? readMp3Header(file.subspan(offset)) : std::nullopt) {
    Indexer indexer(file, offset, *first, runs.empty() ? id3 : ByteView());
    runs.push_back(indexer.run());
    offset = indexer.offset();
  }
  return runs;
}

std::vector<std::uint8_t> packMp3Index(const std::vector<Mp3Index>& runs) {
  std::vector<std::uint8_t> packed;
  const auto append = [&packed](const void* bytes, std::size_t size) {
    packed.insert(packed.end(), static_cast<const std::uint8_t*>(bytes),
                  static_cast<const std::uint8_t*>(bytes) + size);
  };
  for (const Mp3Index& run : runs) {
    const PackedRun header{run.format, run.audible, run.offsets.size(), run.cutShort};
    append(&header, sizeof header);
    append(run.offsets.data(), run.offsets.size() * sizeof(std::uint32_t));
  }
  return packed;
}

std::vector<Mp3Index> unpackMp3Index(ByteView packed) {
  const auto take = [&packed](void* bytes, std::size_t size) {
    if (size > 0) std::memcpy(bytes, packed.data(), size);
    packed = packed.subspan(size);
  };
  std::vector<Mp3Index> runs;
  while (!packed.empty()) {
    PackedRun header;
    take(&header, sizeof header);
    runs.push_back({header.format, std::vector<std::uint32_t>(header.blocks), header.audible, header.cutShort});
    take(runs.back().offsets.data(), header.blocks * sizeof(std::uint32_t));
  }
  return runs;
}

}  // namespace segue
