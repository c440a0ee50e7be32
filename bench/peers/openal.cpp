#define AL_ALEXT_PROTOTYPES
#include <AL/alext.h>

#include <array>
#include <cstdio>

#include "../measure.hpp"
#include "../voice_mixer.hpp"

namespace segue::bench {
namespace {

ALint resamplerNamed(const std::string& name) {
  for (ALint i = 0; i < alGetInteger(AL_NUM_RESAMPLERS_SOFT); ++i) {
    if (name == alGetStringiSOFT(AL_RESAMPLER_NAME_SOFT, i)) return i;
  }
  require(false, "OpenAL Soft has a resampler called " + name);
  return 0;
}

class OpenAlMixer final : public VoiceMixer {
 public:
  OpenAlMixer(const VoiceScene& scene, const std::string& resampler)
      : buffers_(scene.sounds.size()), sources_(scene.voices.size()) {
    const std::array<ALCint, 9> attributes{ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT,
                                           ALC_FLOAT_SOFT,           ALC_FREQUENCY,   kRate,
                                           ALC_OUTPUT_LIMITER_SOFT,  ALC_FALSE,       0};
    context_ = alcCreateContext(device_, attributes.data());
    require(alcMakeContextCurrent(context_) != 0, "OpenAL Soft opens");

    alGenBuffers(static_cast<ALsizei>(buffers_.size()), buffers_.data());
    for (std::size_t i = 0; i < buffers_.size(); ++i) {
      const Samples& sound = scene.sounds[i];
      alBufferData(buffers_[i], AL_FORMAT_MONO_FLOAT32, sound.data(), static_cast<ALsizei>(4 * sound.size()), kRate);
    }
    alGenSources(static_cast<ALsizei>(sources_.size()), sources_.data());
    for (std::size_t i = 0; i < sources_.size(); ++i) {
      alSourcei(sources_[i], AL_BUFFER, static_cast<ALint>(buffers_[scene.voices[i].sound]));
      alSourcei(sources_[i], AL_LOOPING, AL_TRUE);
      alSourcei(sources_[i], AL_SOURCE_RESAMPLER_SOFT, resamplerNamed(resampler));
      alSourcef(sources_[i], AL_PITCH, scene.voices[i].pitch);
      alSourcef(sources_[i], AL_GAIN, scene.voices[i].volume);
      alSourcePlay(sources_[i]);
    }
    require(alGetError() == AL_NO_ERROR, "OpenAL Soft plays every voice");
    const std::string version = alGetString(AL_VERSION);
    std::printf("openAlVersion %s\n", version.substr(version.rfind(' ') + 1).c_str());
  }

  ~OpenAlMixer() override {
    alcMakeContextCurrent(context_);
    alDeleteSources(static_cast<ALsizei>(sources_.size()), sources_.data());
    alDeleteBuffers(static_cast<ALsizei>(buffers_.size()), buffers_.data());
    alcMakeContextCurrent(nullptr);
    alcDestroyContext(context_);
    alcCloseDevice(device_);
  }

  void setVolume(std::size_t voice, float volume) override {
    if (alcGetCurrentContext() != context_) alcMakeContextCurrent(context_);
    alSourcef(sources_[voice], AL_GAIN, volume);
  }

  void render(float* interleavedStereo) override { alcRenderSamplesSOFT(device_, interleavedStereo, kBlockFrames); }

 private:
  ALCdevice* device_ = alcLoopbackOpenDeviceSOFT(nullptr);
  ALCcontext* context_ = nullptr;
  std::vector<ALuint> buffers_;
  std::vector<ALuint> sources_;
};

}  // namespace

std::unique_ptr<VoiceMixer> openAlMixer(const VoiceScene& scene, const std::string& resampler) {
  return std::make_unique<OpenAlMixer>(scene, resampler);
}

}  // namespace segue::bench
