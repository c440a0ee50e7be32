#include "sdl/mixer_device.hpp"

#include <SDL_mixer.h>

#include <algorithm>
#include <bit>
#include <string>
#include <string_view>
#include <utility>

#include "segue/base/limits.hpp"

namespace segue {
namespace {

constexpr int kPreferredSampleRate = 48000;
constexpr SDL_AudioDeviceID kMaxSdlDevices = 16;

/// All zero while SDL2_mixer is closed.
SampleFormat mixerFormat() {
  SampleFormat format;
  Mix_QuerySpec(&format.sampleRate, &format.encoding, &format.channels);
  return format;
}

int timesMixerIsOpen() { return Mix_QuerySpec(nullptr, nullptr, nullptr); }

bool isSupported(int sampleRate) { return sampleRate >= kMinSampleRate && sampleRate <= kMaxSampleRate; }

/// Returns one bit for each id. SDL2_mixer does not tell its device's id, so `connect` finds it by elimination.
std::uint32_t idsOfOpenDevices() {
  std::uint32_t devices = 0;
  for (SDL_AudioDeviceID id = 1; id <= kMaxSdlDevices; ++id) {
    if (SDL_GetAudioDeviceStatus(id) != SDL_AUDIO_STOPPED) devices |= 1U << id;
  }
  SDL_ClearError();
  return devices;
}

/// SDL reads an environment variable only for a value that is left at 0.
int zeroIfInEnvironment(const char* variable, int value) { return SDL_getenv(variable) != nullptr ? 0 : value; }

/// With no device, SDL's driver for Windows waits 8 s for one before it fails. Other drivers fail at once, and some can
/// open a default device that they do not list.
bool wouldWaitForDevice() {
  const char* driver = SDL_GetCurrentAudioDriver();
  return driver != nullptr && std::string_view(driver) == "wasapi" && SDL_GetNumAudioDevices(SDL_FALSE) == 0;
}

void SDLCALL emptyEffect(int /*channel*/, void* /*stream*/, int /*bytes*/, void* /*self*/) {}

}  // namespace

SdlMixerDevice::SdlMixerDevice(int bufferFrames, Render render)
    : bufferFrames_(bufferFrames),
      render_(std::move(render)),
      watch_([this](const SDL_Event& event) { onEvent(event); }) {
  Mix_HookMusic(fillBuffer, this);
}

SdlMixerDevice::~SdlMixerDevice() {
  if (Mix_GetMusicHookData() == this) Mix_HookMusic(nullptr, nullptr);
  disconnect();
}

bool SdlMixerDevice::hookIsTaken() { return Mix_GetMusicHookData() != nullptr; }

Result<int> SdlMixerDevice::connect() {
  disconnect();
  std::uint32_t otherDevices = 0;
  if (timesMixerIsOpen() > 0) {
    // Calling Mix_OpenAudio too would add a reference, and the game's Mix_CloseAudio would then not close the device.
    gameOwnsMixer_ = true;
  } else if (gameOwnsMixer_) {
    return Failure{"the game has closed SDL2_mixer"};
  } else {
    otherDevices = idsOfOpenDevices();
    if (!openOwnDevice()) return Failure{SDL_GetError()};
    openedMixer_ = true;
  }

  format_ = mixerFormat();
  if (!isSupported(format_.sampleRate)) {
    return Failure{"SDL2_mixer is open at " + std::to_string(format_.sampleRate) + " Hz, outside " +
                   std::to_string(kMinSampleRate) + " to " + std::to_string(kMaxSampleRate)};
  }
  const std::uint32_t candidates = idsOfOpenDevices() & ~otherDevices;
  deviceId_ = std::has_single_bit(candidates) ? static_cast<SDL_AudioDeviceID>(std::countr_zero(candidates)) : 0;
  connected_ = true;
  // SDL2_mixer has no callback for closing, but it does tell each effect when it ends. So register an empty one.
  Mix_RegisterEffect(MIX_CHANNEL_POST, emptyEffect, onMixerClosing, this);
  return format_.sampleRate;
}

bool SdlMixerDevice::openOwnDevice() {
  const auto open = [this](int sampleRate, int allowedChanges) {
    return Mix_OpenAudioDevice(sampleRate, AUDIO_F32SYS, 2, zeroIfInEnvironment("SDL_AUDIO_SAMPLES", bufferFrames_),
                               nullptr, allowedChanges) == 0;
  };
  if (!audio_.acquire()) return false;
  if (wouldWaitForDevice()) {
    SDL_SetError("the system lists none");
    return false;
  }
  // Where a driver has no resampler of its own, taking the rate that it offers keeps SDL's out of the path.
  if (!open(zeroIfInEnvironment("SDL_AUDIO_FREQUENCY", kPreferredSampleRate), SDL_AUDIO_ALLOW_FREQUENCY_CHANGE))
    return false;
  if (isSupported(mixerFormat().sampleRate)) return true;
  Mix_CloseAudio();
  return open(kPreferredSampleRate, 0);
}

void SdlMixerDevice::disconnect() {
  playing_ = false;
  deviceId_ = 0;
  if (connected_.exchange(false)) {
    Mix_UnregisterEffect(MIX_CHANNEL_POST, emptyEffect);
    if (openedMixer_) Mix_CloseAudio();
  }
  openedMixer_ = false;
  removed_ = false;
}

bool SdlMixerDevice::isConnected() const { return connected_ && mixerFormat() == format_; }

bool SdlMixerDevice::isOursToReopen() const {
  return openedMixer_ && timesMixerIsOpen() == 1 && SDL_GetAudioDeviceStatus(deviceId_) != SDL_AUDIO_PAUSED;
}

bool SdlMixerDevice::mightConnect() const {
  // SDL2_mixer still says that it is open while it is closing, which takes a while. Only further requests for samples
  // show that the game has opened it again.
  if (gameOwnsMixer_) return timesMixerIsOpen() > 0 && blocksPlayed_ - blocksAtClosing_ > 1;
  return timesMixerIsOpen() > 0 || !audio_.isHeld() || SDL_GetNumAudioDevices(SDL_FALSE) > 0;
}

void SDLCALL SdlMixerDevice::fillBuffer(void* self, Uint8* stream, int bytes) {
  SdlMixerDevice& device = *static_cast<SdlMixerDevice*>(self);
  // SDL2_mixer has filled the stream with silence. SDL goes on calling this after the device is unplugged.
  if (device.playing_ && !device.removed_) {
    const std::size_t bytesPerFrame = device.format_.bytesPerFrame();
    const std::size_t frames = static_cast<std::size_t>(bytes) / bytesPerFrame;
    if (device.format_.encoding == AUDIO_F32SYS && device.format_.channels == 2) {
      device.render_(reinterpret_cast<float*>(stream), frames);
    } else {
      for (std::size_t done = 0; done < frames; done += kChunkFrames) {
        const std::size_t count = std::min(kChunkFrames, frames - done);
        device.render_(device.chunk_.data(), count);
        encodeFrames(device.chunk_.data(), count, device.format_, stream + done * bytesPerFrame);
      }
    }
  }
  ++device.blocksPlayed_;
}

void SDLCALL SdlMixerDevice::onMixerClosing(int /*channel*/, void* self) {
  SdlMixerDevice& device = *static_cast<SdlMixerDevice*>(self);
  if (!device.connected_) return;
  device.playing_ = false;
  device.blocksAtClosing_ = device.blocksPlayed_.load();
  device.gameOwnsMixer_ = true;
  device.connected_ = false;
}

void SdlMixerDevice::onEvent(const SDL_Event& event) {
  // SDL gives 0 for any device that nobody has opened, and `deviceId_` is 0 when ours cannot be told from the game's.
  if (event.type == SDL_AUDIODEVICEREMOVED && event.adevice.which != 0 && event.adevice.which == deviceId_)
    removed_ = true;
}

}  // namespace segue
