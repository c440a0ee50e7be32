#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "segue/engine/bus.hpp"
#include "segue/engine/channel.hpp"
#include "segue/engine/effect_voices.hpp"
#include "segue/engine/limiter.hpp"
#include "segue/engine/reporter.hpp"
#include "segue/engine/reverb_bus.hpp"
#include "segue/engine/stinger_queue.hpp"

namespace segue {

/// The audio thread's half of the engine.
///
///     channels' players --.
///                          >--> buses --+-------------+--> master --> limiter
///     effects' voices ----'             '--> reverb --'
///
/// It renders in *spans*, which end wherever something is due. So everything happens on its exact frame, however the
/// device divides its blocks.
class Renderer {
 public:
  Renderer(int outputRate, Mailboxes& mailboxes);

  /// Renders all of the frames, unless `stopsAtReport` and it has reported something.
  Rendered render(float* interleavedStereo, std::size_t frames, bool stopsAtReport);
  /// For the players, which use it only once they have reached the audio thread.
  [[nodiscard]] Reporter& reporter() { return reporter_; }

 private:
  void readMailboxes();
  void setMix(const Mix& mix, bool wasSounding);
  [[nodiscard]] bool isSounding() const;
  [[nodiscard]] bool findIfAtRest() const;
  void followSpeeds();
  [[nodiscard]] MusicToFollow musicToFollow(const Plan& plan) const;
  void beginSpan(const Plan& plan);
  void releaseUnwantedPlayers(const Plan& plan);
  [[nodiscard]] OutputFrames steadyFrames() const;
  void renderSpan(float* interleavedStereo, OutputFrames frames);
  void mixBuses(OutputFrames frames);
  void endSpan(OutputFrames frames);
  void publishStatus();

  int outputRate_;
  Mailboxes& mailboxes_;
  const Kernels& kernels_ = fastestKernels();
  Reporter reporter_;
  std::vector<Player*> players_;  ///< Oldest first. It never grows past its first capacity.
  std::vector<Channel> channels_;
  EffectVoices voices_;
  StingerQueue stingers_;
  std::vector<Bus> buses_;
  ReverbBus reverb_;
  Bus master_;
  Ramp stereoWidth_{1};
  Ramp audible_;
  Limiter limiter_;
  bool isAtRest_ = false;  ///< Nothing can sound or change until something comes to the mailboxes.
  Block busSamples_;
  Block mix_;
};

}  // namespace segue
