#include <utility>

#include "segue/decode/block_decoder.hpp"
#include "segue/decode/formats.hpp"
#include "segue/decode/mp3_frames.hpp"

namespace segue {
namespace {

class Mp3Codec final : public Codec {
 public:
  Mp3Codec(std::unique_ptr<BlockDecoder> decoder, ByteView file, Mp3Index index)
      : decoder_(std::move(decoder)), file_(file), index_(std::move(index)) {
    seek(0);
  }

  DecodedBlock decode(Frames frame) override {
    const std::size_t wanted = blockOf(frame);
    bool decoded = false;
    while (nextBlock_ <= wanted) decoded = feed(nextBlock_++, samples_);

    const Frames frames = index_.format.framesPerBlock;
    const Frames start = static_cast<Frames>(wanted) * frames - index_.audible.start;
    if (!decoded) {
      // A file cut from a longer one starts with blocks that lack what they borrowed. That is not damage.
      if (wanted >= borrowingBlocks_) return DecodedBlock::nothingUntil(start + frames);
      samples_.fill(0);
    }
    return DecodedBlock::interleaved(start, frames, samples_.data(), index_.format.channels);
  }

  /// A block's samples depend on the 1,152 frames before it, and those blocks borrow bytes from earlier ones still.
  void seek(Frames frame) override {
    const std::size_t runUp = std::min<std::size_t>(blockOf(frame), 1152 / index_.format.framesPerBlock);
    nextBlock_ = blockOf(frame) - runUp;
    std::size_t lender = nextBlock_;
    for (std::size_t bytes = 0; lender > 0 && bytes < kMostBorrowedBytes;) bytes += lendableBytes(--lender);
    decoder_->changeState(BlockDecoder::StateChange::forget);
    for (; lender < nextBlock_; ++lender) feed(lender, {});
  }

 private:
  static constexpr std::size_t kMostBorrowedBytes = 511;

  [[nodiscard]] std::size_t blockOf(Frames frame) const {
    return static_cast<std::size_t>((frame + index_.audible.start) / index_.format.framesPerBlock);
  }

  [[nodiscard]] std::optional<Mp3Header> headerOf(std::size_t block) const {
    return block < index_.offsets.size() ? readMp3Header(slice(file_, index_.offsets[block])) : std::nullopt;
  }

  /// At least 1, and all that is needed where nothing can be borrowed from before.
  [[nodiscard]] std::size_t lendableBytes(std::size_t block) const {
    constexpr std::size_t kChecksumBytes = 2;
    const auto header = headerOf(block);
    if (!header) return kMostBorrowedBytes;
    return header->blockBytes - std::min(header->dataOffset + kChecksumBytes, header->blockBytes - 1);
  }

  [[nodiscard]] std::size_t countBorrowingBlocks() const {
    std::size_t blocks = 0;
    for (std::size_t bytes = 0; bytes < kMostBorrowedBytes && headerOf(blocks);) bytes += lendableBytes(blocks++);
    return blocks;
  }

  bool feed(std::size_t block, std::span<float> out) {
    const auto header = headerOf(block);
    if (!header) decoder_->changeState(BlockDecoder::StateChange::forget);
    return header && decoder_->decode(file_.subspan(index_.offsets[block], header->blockBytes), out) > 0;
  }

  std::unique_ptr<BlockDecoder> decoder_;
  ByteView file_;
  Mp3Index index_;
  std::size_t borrowingBlocks_ = countBorrowingBlocks();  ///< At the start, those that could reach back before it.
  std::array<float, std::size_t{2} * 1152> samples_{};
  std::size_t nextBlock_ = 0;
};

}  // namespace

Result<Streams> openMp3(ByteView file, ByteView id3, ByteView seekIndex) {
  std::vector<Mp3Index> runs = seekIndex.empty() ? indexMp3(file, id3) : unpackMp3Index(seekIndex);
  if (runs.size() > kMaxChainedStreams) return tooManyStreams();
  std::vector<std::uint8_t> packed = seekIndex.empty() ? packMp3Index(runs) : std::vector<std::uint8_t>();
  Streams streams;
  for (Mp3Index& run : runs) {
    Stream stream{nullptr,      run.format.sampleRate, run.audible.length(),      waveSpeakers(run.format.channels),
                  run.cutShort, kMostMp3PaddingFrames, std::exchange(packed, {}), run.keepsPadding};
    auto decoder = openBlockDecoder(CodecLibrary::mp3, {});
    if (!decoder) return decoder.failure();
    stream.codec = std::make_unique<Mp3Codec>(std::move(*decoder), file, std::move(run));
    streams.push_back(std::move(stream));
  }
  return streams;
}

}  // namespace segue
