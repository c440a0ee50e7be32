#include "segue/decode/miniaudio_codecs.hpp"

#include <algorithm>
#include <array>

// Everything is private to this file, so a game can link a miniaudio of its own, and what is not used is left out.
#define MA_API static
#define MINIAUDIO_IMPLEMENTATION
#define MA_NO_DEVICE_IO
#define MA_NO_THREADING
#define MA_NO_ENCODING
#define MA_NO_GENERATION
#define MA_NO_RESOURCE_MANAGER
#define MA_NO_NODE_GRAPH
#define MA_NO_ENGINE
#define MA_DR_WAV_LIBSNDFILE_COMPAT  // So that 8-bit silence is 0.
#define MA_DR_FLAC_NO_OGG
#define MA_DR_MP3_FLOAT_OUTPUT
#define ma_atomic_global_lock segue_ma_atomic_global_lock  // The one name that ignores MA_API.
#include <miniaudio.h>

namespace segue {
namespace {

class DrWav final : public WavBlockReader {
 public:
  // Opened from memory without metadata, it owns nothing that needs freeing.
  bool init(ByteView file) { return ma_dr_wav_init_memory(&wav_, file.data(), file.size(), nullptr) != 0; }

  [[nodiscard]] Header header() const override {
    const bool adpcm = ma_dr_wav__is_compressed_format_tag(wav_.translatedFormatTag) != 0;
    ma_dr_wav copy = wav_;
    return {.encoding = wav_.translatedFormatTag,
            .channels = wav_.channels,
            .sampleRate = wav_.sampleRate,
            .bitsPerSample = wav_.bitsPerSample,
            .channelMask = wav_.fmt.channelMask,
            .blockBytes = adpcm ? wav_.fmt.blockAlign : ma_dr_wav_get_bytes_per_pcm_frame(&copy),
            .dataOffset = wav_.dataChunkDataPos,
            .dataBytes = wav_.dataChunkDataSize};
  }

  Frames decode(ByteView data, Frames frames, float* out) override {
    wav_.memoryStream = {data.data(), data.size(), 0};
    wav_.bytesRemaining = data.size();
    wav_.readCursorInPCMFrames = 0;
    wav_.totalPCMFrameCount = static_cast<ma_uint64>(frames);
    wav_.msadpcm = {};
    wav_.ima = {};
    return static_cast<Frames>(ma_dr_wav_read_pcm_frames_f32(&wav_, wav_.totalPCMFrameCount, out));
  }

 private:
  ma_dr_wav wav_{};
};

class DrFlac final : public FlacFrameReader {
 public:
  DrFlac() = default;
  DrFlac(const DrFlac&) = delete;
  DrFlac& operator=(const DrFlac&) = delete;
  // It is one allocation. ma_dr_flac_close would link stdio.
  ~DrFlac() override { ma_dr_flac_free(flac_, nullptr); }

  bool init(ByteView streamInfo) {
    // A file with no other metadata, so that pictures and seek tables cost nothing.
    constexpr std::uint8_t kInfoBytes = 34;
    std::array<std::uint8_t, 8 + kInfoBytes> file{'f', 'L', 'a', 'C', 0x80, 0, 0, kInfoBytes};
    if (streamInfo.size() != kInfoBytes) return false;
    std::ranges::copy(streamInfo, file.end() - kInfoBytes);
    flac_ = ma_dr_flac_open_memory(file.data(), file.size(), nullptr);
    return flac_ != nullptr;
  }

  bool decode(ByteView data, Frames frames, float* out) override {
    flac_->memoryStream = {data.data(), data.size(), 0};
    ma_dr_flac__reset_cache(&flac_->bs);
    ma_dr_flac_frame_header& header = flac_->currentFLACFrame.header;
    return ma_dr_flac__read_next_flac_frame_header(&flac_->bs, flac_->bitsPerSample, &header) != 0 &&
           header.blockSizeInPCMFrames == frames && ma_dr_flac__decode_flac_frame(flac_) == MA_SUCCESS &&
           ma_dr_flac_read_pcm_frames_f32(flac_, header.blockSizeInPCMFrames, out) > 0;
  }

 private:
  ma_dr_flac* flac_ = nullptr;
};

class DrMp3 final : public Mp3FrameReader {
 public:
  void forgetEarlierFrames() override { ma_dr_mp3dec_init(&mp3_); }

  bool decode(ByteView frame, float* out) override {
    ma_dr_mp3dec_frame_info info{};
    return ma_dr_mp3dec_decode_frame(&mp3_, frame.data(), static_cast<int>(frame.size()), out, &info) > 0;
  }

 private:
  ma_dr_mp3dec mp3_{};
};

}  // namespace

std::unique_ptr<WavBlockReader> openMiniaudioWav(ByteView file) {
  auto reader = std::make_unique<DrWav>();
  if (!reader->init(file)) return nullptr;
  return reader;
}

std::unique_ptr<FlacFrameReader> FlacFrameReader::open(ByteView streamInfo) {
  auto reader = std::make_unique<DrFlac>();
  if (!reader->init(streamInfo)) return nullptr;
  return reader;
}

std::unique_ptr<Mp3FrameReader> Mp3FrameReader::open() { return std::make_unique<DrMp3>(); }

}  // namespace segue
