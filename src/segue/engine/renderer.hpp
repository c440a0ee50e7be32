#pragma once

#include <array>
#include <cstddef>

#include "segue/engine/effect_voices.hpp"
#include "segue/engine/limiter.hpp"
#include "segue/engine/music_player.hpp"
#include "segue/engine/reporter.hpp"

namespace segue {

/// The audio thread's half of the engine: music and effects, through their buses and the limiter.
///
/// It renders in *spans*, which end wherever something is due, so that everything happens on its exact frame however
/// the device divides its blocks.
class Renderer {
 public:
  Renderer(int sampleRate, Mailboxes& mailboxes);

  /// Renders all of the frames, unless `stopsAtNews` and it has reported something.
  Rendered render(float* interleavedStereo, std::size_t frames, bool stopsAtNews);

 private:
  struct Bus {
    Ramp gain{};
    float peak = 0;
  };

  void readMailboxes();
  void renderSpan(float* interleavedStereo, Frames frames);
  void addToMix(Bus& bus, std::size_t frames);
  void advanceBuses(Frames frames);
  void publishStatus();

  int sampleRate_;
  Mailboxes& mailboxes_;
  const Kernels& kernels_ = fastestKernels();
  Reporter reporter_;
  MusicPlayer music_;
  EffectVoices effects_;
  Limiter limiter_;
  Bus musicBus_;
  std::array<Bus, kEffectBusCount> effectBuses_;
  Bus masterBus_;
  Ramp duck_{1};
  Ramp audible_;
  Ramp stereoWidth_{1};
  bool musicSounded_ = false;  ///< In the last span, like the next.
  unsigned effectBusesSounded_ = 0;
  Block busBlock_;
  Block mix_;
};

}  // namespace segue
