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

/// One bit for each id. SDL2_mixer does not tell its device's id, so it is found by elimination.
std::uint32_t openDevices() {
  std::uint32_t devices = 0;
  for (SDL_AudioDeviceID id = 1; id <= kMaxSdlDevices; ++id) {
    if (SDL_GetAudioDeviceStatus(id) != SDL_AUDIO_STOPPED) devices |= 1U << id;
  }
  SDL_ClearError();
  return devices;
}

/// SDL reads an environment variable only for a value that is left at 0.
int unlessSet(const char* variable, int value) { return SDL_getenv(variable) != nullptr ? 0 : value; }

/// With no device, SDL's driver for Windows waits 8 s for one before it fails. Other drivers fail at once, and some can
/// open a default device that they do not list.
bool wouldWaitForDevice() {
  const char* driver = SDL_GetCurrentAudioDriver();
  return driver != nullptr && std::string_view(driver) == "wasapi" && SDL_GetNumAudioDevices(SDL_FALSE) == 0;
}

void SDLCALL leaveAlone(int /*channel*/, void* /*stream*/, int /*bytes*/, void* /*self*/) {}

}  // namespace

MixerDevice::MixerDevice(int bufferFrames, Render render)
    : bufferFrames_(bufferFrames),
      render_(std::move(render)),
      watch_([this](const SDL_Event& event) { onEvent(event); }) {
  Mix_HookMusic(fill, this);
}

MixerDevice::~MixerDevice() {
  if (Mix_GetMusicHookData() == this) Mix_HookMusic(nullptr, nullptr);
  disconnect();
}

bool MixerDevice::hookIsTaken() { return Mix_GetMusicHookData() != nullptr; }

Result<int> MixerDevice::connect() {
  disconnect();
  std::uint32_t otherDevices = 0;
  if (timesMixerIsOpen() > 0) {
    // Without a reference of ours, the game can close and reopen its mixer as it always could.
    followsGame_ = true;
  } else if (followsGame_) {
    return Failure{"the game has closed SDL2_mixer"};
  } else {
    otherDevices = openDevices();
    if (!openOwnDevice()) return Failure{SDL_GetError()};
    openedMixer_ = true;
  }

  format_ = mixerFormat();
  if (!isSupported(format_.sampleRate)) {
    return Failure{"SDL2_mixer is open at " + std::to_string(format_.sampleRate) + " Hz, outside " +
                   std::to_string(kMinSampleRate) + " to " + std::to_string(kMaxSampleRate)};
  }
  const std::uint32_t candidates = openDevices() & ~otherDevices;
  deviceId_ = std::has_single_bit(candidates) ? static_cast<SDL_AudioDeviceID>(std::countr_zero(candidates)) : 0;
  connected_ = true;
  // An effect's end is the only notice that SDL2_mixer gives of closing.
  Mix_RegisterEffect(MIX_CHANNEL_POST, leaveAlone, onMixerClosing, this);
  return format_.sampleRate;
}

bool MixerDevice::openOwnDevice() {
  const auto open = [this](int sampleRate, int allowedChanges) {
    return Mix_OpenAudioDevice(sampleRate, AUDIO_F32SYS, 2, unlessSet("SDL_AUDIO_SAMPLES", bufferFrames_), nullptr,
                               allowedChanges) == 0;
  };
  if (!audio_.acquire()) return false;
  if (wouldWaitForDevice()) {
    SDL_SetError("the system lists none");
    return false;
  }
  // Where a driver has no resampler of its own, taking the rate that it offers keeps SDL's out of the path.
  if (!open(unlessSet("SDL_AUDIO_FREQUENCY", kPreferredSampleRate), SDL_AUDIO_ALLOW_FREQUENCY_CHANGE)) return false;
  if (isSupported(mixerFormat().sampleRate)) return true;
  Mix_CloseAudio();
  return open(kPreferredSampleRate, 0);
}

void MixerDevice::disconnect() {
  playing_ = false;
  deviceId_ = 0;
  if (connected_.exchange(false)) {
    Mix_UnregisterEffect(MIX_CHANNEL_POST, leaveAlone);
    if (openedMixer_) Mix_CloseAudio();
  }
  openedMixer_ = false;
  removed_ = false;
}

bool MixerDevice::isConnected() const { return connected_ && mixerFormat() == format_; }

bool MixerDevice::isOursToReopen() const {
  return openedMixer_ && timesMixerIsOpen() == 1 && SDL_GetAudioDeviceStatus(deviceId_) != SDL_AUDIO_PAUSED;
}

bool MixerDevice::mightConnect() const {
  // A mixer counts as open until its closing has ended, which takes a while. A new one shows by asking for samples.
  if (followsGame_) return timesMixerIsOpen() > 0 && blocksPlayed_ - blocksAtClosing_ > 1;
  return timesMixerIsOpen() > 0 || !audio_.isHeld() || SDL_GetNumAudioDevices(SDL_FALSE) > 0;
}

void SDLCALL MixerDevice::fill(void* self, Uint8* stream, int bytes) {
  MixerDevice& device = *static_cast<MixerDevice*>(self);
  // SDL2_mixer has filled the stream with silence. SDL goes on asking on behalf of a device that has gone.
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

void SDLCALL MixerDevice::onMixerClosing(int /*channel*/, void* self) {
  MixerDevice& device = *static_cast<MixerDevice*>(self);
  if (!device.connected_) return;
  device.playing_ = false;
  device.blocksAtClosing_ = device.blocksPlayed_.load();
  device.followsGame_ = true;
  device.connected_ = false;
}

void MixerDevice::onEvent(const SDL_Event& event) {
  // SDL gives 0 for any device that nobody has opened, and `deviceId_` is 0 when ours cannot be told from the game's.
  if (event.type == SDL_AUDIODEVICEREMOVED && event.adevice.which != 0 && event.adevice.which == deviceId_)
    removed_ = true;
}

}  // namespace segue
