// A miniaudio of the benchmark's own, as a game might have. That it links shows that Segue's does not clash with it.
#define MINIAUDIO_IMPLEMENTATION
#define MA_NO_DEVICE_IO
#define MA_NO_DECODING
#define MA_NO_ENCODING
#include <miniaudio.h>

#include <cstdio>

#include "../measure.hpp"
#include "../voice_mixer.hpp"

namespace segue::bench {
namespace {

class MiniaudioMixer final : public VoiceMixer {
 public:
  explicit MiniaudioMixer(const VoiceScene& scene) : sounds_(scene.sounds), voices_(scene.voices.size()) {
    ma_engine_config config = ma_engine_config_init();
    config.noDevice = MA_TRUE;
    config.channels = 2;
    config.sampleRate = kRate;
    require(ma_engine_init(&config, &engine_) == MA_SUCCESS, "miniaudio opens");

    for (std::size_t i = 0; i < voices_.size(); ++i) {
      auto& [buffer, sound] = voices_[i];
      const Samples& samples = sounds_[scene.voices[i].sound];
      ma_audio_buffer_ref_init(ma_format_f32, 1, samples.data(), samples.size(), &buffer);
      buffer.sampleRate = kRate;
      const ma_uint32 flags = MA_SOUND_FLAG_NO_SPATIALIZATION;
      require(ma_sound_init_from_data_source(&engine_, &buffer, flags, nullptr, &sound) == MA_SUCCESS,
              "miniaudio plays");
      ma_sound_set_looping(&sound, MA_TRUE);
      ma_sound_set_pitch(&sound, scene.voices[i].pitch);
      ma_sound_set_volume(&sound, scene.voices[i].volume);
      ma_sound_start(&sound);
    }
    std::printf("miniaudioVersion %s\n", ma_version_string());
  }

  ~MiniaudioMixer() override {
    for (Voice& voice : voices_) ma_sound_uninit(&voice.sound);
    ma_engine_uninit(&engine_);
  }

  void setVolume(std::size_t voice, float volume) override { ma_sound_set_volume(&voices_[voice].sound, volume); }

  void render(float* interleavedStereo) override {
    ma_engine_read_pcm_frames(&engine_, interleavedStereo, kBlockFrames, nullptr);
  }

 private:
  struct Voice {
    ma_audio_buffer_ref buffer;
    ma_sound sound;
  };

  std::vector<Samples> sounds_;
  std::vector<Voice> voices_;
  ma_engine engine_{};
};

}  // namespace

std::unique_ptr<VoiceMixer> miniaudioMixer(const VoiceScene& scene) { return std::make_unique<MiniaudioMixer>(scene); }

}  // namespace segue::bench
