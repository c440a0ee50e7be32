#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>

#include "sdl/sample_format.hpp"
#include "sdl/subsystem.hpp"
#include "segue/base/result.hpp"

namespace segue {

/// Feeds samples to SDL2_mixer through its music hook, of which there is only one. If the game has opened SDL2_mixer,
/// this joins the game's device; otherwise it opens one. It holds the hook all its life, even while it has no device.
class SdlMixerDevice {
 public:
  /// Called on SDL's audio thread.
  using Render = std::function<void(float* interleavedStereo, std::size_t frames)>;

  /// `bufferFrames` applies only to a device that this opens itself.
  SdlMixerDevice(int bufferFrames, Render render);
  SdlMixerDevice(const SdlMixerDevice&) = delete;
  SdlMixerDevice& operator=(const SdlMixerDevice&) = delete;
  ~SdlMixerDevice();

  [[nodiscard]] static bool hookIsTaken();

  /// Releases any earlier device, joins or opens SDL2_mixer, and returns its sample rate. It is silent until `play`.
  Result<int> connect();
  void play() { playing_ = true; }

  /// False once the game has closed SDL2_mixer.
  [[nodiscard]] bool isConnected() const;
  /// The device has been unplugged, and nothing has been rendered since.
  [[nodiscard]] bool wasRemoved() const { return removed_; }
  /// Grows for as long as the device asks for samples.
  [[nodiscard]] std::uint32_t blocksPlayed() const { return blocksPlayed_; }
  /// Whether `connect` may close the device: the game neither uses it nor has paused it.
  [[nodiscard]] bool isOursToReopen() const;
  /// The game has opened or closed SDL2_mixer itself, so `connect` will only ever join.
  [[nodiscard]] bool gameOwnsMixer() const { return gameOwnsMixer_; }
  /// Whether `connect` is worth trying. Ask first, because a `connect` that fails is slow and makes some drivers print.
  [[nodiscard]] bool mightConnect() const;
  [[nodiscard]] bool sdlHasQuit() const { return audio_.sdlHasQuit(); }

 private:
  static constexpr std::size_t kChunkFrames = 1024;

  static void SDLCALL fillBuffer(void* self, Uint8* stream, int bytes);
  static void SDLCALL onMixerClosing(int channel, void* self);
  void onEvent(const SDL_Event& event);
  bool openOwnDevice();
  void disconnect();

  int bufferFrames_;
  Render render_;
  SampleFormat format_;  ///< Changes only while not playing.
  std::array<float, 2 * kChunkFrames> chunk_{};
  bool openedMixer_ = false;
  std::atomic<bool> gameOwnsMixer_ = false;
  std::atomic<bool> connected_ = false;
  std::atomic<bool> playing_ = false;
  std::atomic<bool> removed_ = false;
  std::atomic<SDL_AudioDeviceID> deviceId_ = 0;  ///< 0 if unknown.
  std::atomic<std::uint32_t> blocksPlayed_ = 0;
  std::atomic<std::uint32_t> blocksAtClosing_ = 0;
  EventWatch watch_;
  SubsystemReference audio_{SDL_INIT_AUDIO};
};

}  // namespace segue
