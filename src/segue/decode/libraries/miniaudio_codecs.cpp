// miniaudio's WAV, FLAC and MP3 decoders, through their public functions. Each is given one block at a time, since
// their own seeking is slow or inexact, and loses time at damage.
#include <algorithm>
#include <array>
#include <vector>

#include "segue/decode/flac_frames.hpp"
#include "segue/decode/libraries/libraries.hpp"
#include "segue/decode/wav_header.hpp"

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
#define MA_DR_FLAC_NO_OGG
#define MA_DR_MP3_FLOAT_OUTPUT
#define ma_atomic_global_lock segue_ma_atomic_global_lock  // The one name that ignores MA_API.
#include <miniaudio.h>

namespace segue::libraries {
namespace {

class CompandedDecoder final : public BlockDecoder {
 public:
  explicit CompandedDecoder(const WavHeader& header) : header_(header) {}

  int decode(ByteView block, std::span<float> out) override {
    const auto expand = header_.encoding == wav_encoding::kALaw ? ma_dr_wav_alaw_to_f32 : ma_dr_wav_mulaw_to_f32;
    expand(out.data(), block.data(), out.size());
    return static_cast<int>(out.size()) / header_.channels;
  }

 private:
  WavHeader header_;
};

/// Opens each block as a WAV file of its own.
class AdpcmDecoder final : public BlockDecoder {
 public:
  explicit AdpcmDecoder(const WavHeader& header) : channels_(static_cast<std::size_t>(header.channels)) {
    const auto add = [this](std::string_view name, std::initializer_list<std::size_t> words) {
      file_.insert(file_.end(), name.begin(), name.end());
      for (const std::size_t word : words) {
        for (int byte = 0; byte < 4; ++byte) file_.push_back(static_cast<std::uint8_t>(word >> 8 * byte));
      }
    };
    add("RIFF", {kHeaderBytes - 8 + header.blockBytes});
    add("WAVEfmt ", {16, static_cast<std::size_t>(header.encoding) | channels_ << 16, header.sampleRate, 0,
                     header.blockBytes | 4 << 16});
    add("data", {header.blockBytes});
    file_.resize(kHeaderBytes + header.blockBytes);
  }

  int decode(ByteView block, std::span<float> out) override {
    std::ranges::copy(block, file_.begin() + kHeaderBytes);
    // Opened from memory without metadata, it allocates nothing, and so need not be closed.
    ma_dr_wav wav;
    if (ma_dr_wav_init_memory(&wav, file_.data(), file_.size(), nullptr) == 0) return 0;
    return static_cast<int>(ma_dr_wav_read_pcm_frames_f32(&wav, out.size() / channels_, out.data()));
  }

 private:
  static constexpr std::size_t kHeaderBytes = 44;

  std::size_t channels_;
  std::vector<std::uint8_t> file_;
};

/// Opens each frame as a FLAC file of its own, with no metadata but STREAMINFO.
class FlacDecoder final : public BlockDecoder {
 public:
  explicit FlacDecoder(const FlacSetup& setup) : file_{'f', 'L', 'a', 'C', 0x80, 0, 0, kFlacStreamInfoBytes} {
    file_.resize(kHeaderBytes + setup.mostFrameBytes);
    std::ranges::copy(setup.streamInfo, file_.begin() + kHeaderBytes - kFlacStreamInfoBytes);
  }

  /// Its one allocation is always of the same size, and is made in `memory_`. So it need not be closed.
  ma_dr_flac* open(ByteView frame) {
    ma_allocation_callbacks callbacks{};
    callbacks.pUserData = &memory_;
    callbacks.onMalloc = [](std::size_t bytes, void* user) -> void* {
      auto& memory = *static_cast<std::vector<std::uint8_t>*>(user);
      memory.resize(bytes);
      return memory.data();
    };
    callbacks.onFree = [](void* /*memory*/, void* /*user*/) {};
    std::ranges::copy(frame, file_.begin() + kHeaderBytes);
    return ma_dr_flac_open_memory(file_.data(), kHeaderBytes + frame.size(), &callbacks);
  }

  int decode(ByteView block, std::span<float> out) override {
    ma_dr_flac* file = open(block);
    return static_cast<int>(ma_dr_flac_read_pcm_frames_f32(file, out.size() / file->channels, out.data()));
  }

 private:
  static constexpr std::size_t kHeaderBytes = 8 + kFlacStreamInfoBytes;

  std::vector<std::uint8_t> file_;
  std::vector<std::uint8_t> memory_;
};

class Mp3Decoder final : public BlockDecoder {
 public:
  int decode(ByteView block, std::span<float> out) override {
    ma_dr_mp3dec_frame_info info{};
    float* samples = out.empty() ? nullptr : out.data();
    return ma_dr_mp3dec_decode_frame(&mp3_, block.data(), static_cast<int>(block.size()), samples, &info);
  }

  void changeState(StateChange change) override {
    if (change == StateChange::forget) ma_dr_mp3dec_init(&mp3_);
  }

 private:
  ma_dr_mp3dec mp3_{};
};

}  // namespace

std::unique_ptr<BlockDecoder> wav(ByteView setup) {
  const auto header = fromBytes<WavHeader>(setup);
  if (header.isAdpcm()) return std::make_unique<AdpcmDecoder>(header);
  return std::make_unique<CompandedDecoder>(header);
}

std::unique_ptr<BlockDecoder> flac(ByteView setup) {
  auto decoder = std::make_unique<FlacDecoder>(fromBytes<FlacSetup>(setup));
  if (decoder->open({}) == nullptr) return nullptr;
  return decoder;
}

std::unique_ptr<BlockDecoder> mp3(ByteView /*setup*/) { return std::make_unique<Mp3Decoder>(); }

}  // namespace segue::libraries
