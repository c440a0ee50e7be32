#include <vorbis/vorbisenc.h>

#include <algorithm>
#include <array>
#include <utility>

#include "tool/encode/encoder.hpp"
#include "tool/encode/ogg_writer.hpp"
#include "tool/encode/vorbis_seams.hpp"

namespace segue::tool {
namespace {

constexpr Frames kLeadInFrames = 4096;
constexpr Frames kReadFrames = 32768;
/// libvorbis moves all that it holds after each block, so it is given little at a time.
constexpr Frames kFeedFrames = 1024;

class VorbisEncoder {
 public:
  explicit VorbisEncoder(const Encoding& encoding)
      : encoding_(encoding), leadInFrames_(encoding.seams.empty() ? 0 : kLeadInFrames), ogg_(encoding.serial) {
    vorbis_info_init(&info_);
  }
  VorbisEncoder(const VorbisEncoder&) = delete;
  VorbisEncoder& operator=(const VorbisEncoder&) = delete;
  ~VorbisEncoder() {
    for (VorbisBlock& block : blocks_) vorbis_block_clear(&block.state);
    vorbis_dsp_clear(&state_);
    vorbis_info_clear(&info_);
  }

  Result<std::string> run() {
    const AudioFormat& format = encoding_.format;
    const auto quality = static_cast<float>(encoding_.quality / 10);
    if (vorbis_encode_init_vbr(&info_, format.channels, format.sampleRate, quality) != 0 ||
        vorbis_analysis_init(&state_, &info_) != 0) {
      return Failure{"libvorbis cannot encode " + std::to_string(format.sampleRate) + " Hz at this quality"};
    }
    for (VorbisBlock& block : blocks_) vorbis_block_init(&state_, &block.state);
    std::array<ogg_packet, 3> headers = writeHeaders();
    VorbisSeamMender mender(headers, encoding_);
    for (Frames start = -leadInFrames_;; start += kReadFrames) {
      const std::optional<Samples> samples = encoding_.read({start, start + kReadFrames});
      if (!samples) return Failure{"interrupted"};
      for (Frames offset = 0; offset < kReadFrames; offset += kFeedFrames) {
        feed(*samples, offset);
        if (std::optional<std::string> file = takeBlocks(mender)) return std::move(*file);
      }
    }
  }

 private:
  std::array<ogg_packet, 3> writeHeaders() {
    vorbis_comment comments;
    vorbis_comment_init(&comments);
    for (const std::string& comment : encoding_.comments) vorbis_comment_add(&comments, comment.c_str());
    std::array<ogg_packet, 3> headers{};
    vorbis_analysis_headerout(&state_, &comments, &headers[0], &headers[1], &headers[2]);
    vorbis_comment_clear(&comments);
    for (const ogg_packet& header : headers) ogg_.add({header.packet, static_cast<std::size_t>(header.bytes)}, 0);
    ogg_.endPage();
    return headers;
  }

  void feed(const Samples& samples, Frames offset) {
    float** buffers = vorbis_analysis_buffer(&state_, kFeedFrames);
    for (int channel = 0; channel < encoding_.format.channels; ++channel) {
      std::copy_n(samples[channel].begin() + offset, kFeedFrames, buffers[channel]);
    }
    vorbis_analysis_wrote(&state_, kFeedFrames);
  }

  /// Gives the file once its last frame is in a packet.
  std::optional<std::string> takeBlocks(VorbisSeamMender& mender) {
    while (vorbis_analysis_blockout(&state_, &blocks_[blockCount_ % 2].state) == 1) {
      VorbisBlock& block = blocks_[blockCount_ % 2];
      VorbisBlock& previous = blocks_[++blockCount_ % 2];
      for (int channel = 0; channel < encoding_.format.channels; ++channel) {
        block.input[channel].assign(block.state.pcm[channel], block.state.pcm[channel] + block.state.pcmend);
      }
      block.centre = block.state.granulepos - leadInFrames_;
      block.packet = block.code(block.input);
      block.isMended = false;
      if (blockCount_ == 1) continue;
      mender.mend(previous, block);
      if (block.centre <= 0) continue;

      // A decoder trims the start by the position of a first page of two packets, and the end by that of the last page
      // (Vorbis I, appendix A.2).
      ogg_.add(previous.packet, std::max<Frames>(previous.centre, 0));
      if (++packetCount_ == 2) ogg_.endPage();
      if (block.centre >= encoding_.format.frames) return ogg_.finish(block.packet, encoding_.format.frames);
    }
    return std::nullopt;
  }

  const Encoding& encoding_;
  Frames leadInFrames_;
  OggWriter ogg_;
  vorbis_info info_{};
  vorbis_dsp_state state_{};
  std::array<VorbisBlock, 2> blocks_{};  ///< They take turns, since a seam may lie between the latest two.
  std::size_t blockCount_ = 0;
  std::size_t packetCount_ = 0;
};

}  // namespace

Result<std::string> encodeVorbis(const Encoding& encoding) { return VorbisEncoder(encoding).run(); }

std::string vorbisEncoderVersion() { return vorbis_version_string(); }

}  // namespace segue::tool
