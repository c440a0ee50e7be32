#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "segue/engine/block.hpp"
#include "segue/engine/clip_resampler.hpp"
#include "segue/engine/plan.hpp"
#include "segue/engine/ramp.hpp"
#include "segue/engine/reporter.hpp"

namespace segue {

/// Plays effects. Audio thread only.
class EffectVoices {
 public:
  EffectVoices(int sampleRate, Reporter& reporter);

  /// `clip` is for `start`.
  void obey(const EffectCommand& command, const Clip* clip);
  void setPaused(bool paused);

  /// The longest span in which `duckGain` stays the same.
  [[nodiscard]] Frames steadyFrames() const;
  /// One bit for each bus that has a voice.
  [[nodiscard]] unsigned busesInUse() const;
  /// Adds the voices of one bus to `out`.
  void render(std::size_t bus, Block& out, Frames frames);
  void removeEnded();

  /// The deepest dip that a playing voice asks of the music.
  [[nodiscard]] float duckGain() const;
  [[nodiscard]] std::size_t count() const { return voices_.size(); }

 private:
  struct Voice {
    EffectCommand settings;
    const Clip* clip = nullptr;
    Playhead playhead;
    Ramp left{};
    Ramp right{};
    bool begun = false;
    bool stopping = false;

    [[nodiscard]] bool loops() const { return clip->layout.loopLength > 0; }
    [[nodiscard]] Frames framesUntilEnd() const { return playhead.framesToReach(clip->layout.frames); }
  };

  [[nodiscard]] bool isHeld(const Voice& voice) const { return paused_ && voice.settings.pausesWithGame; }
  [[nodiscard]] bool ducks(const Voice& voice) const;
  void start(const EffectCommand& command, const Clip& clip);
  void makeRoomFor(const EffectCommand& command);
  void adjust(Voice& voice, const EffectCommand& command);
  void stop(Voice& voice, float fadeMs);
  void rampToSettings(Voice& voice, float rampMs);
  void render(Voice& voice, Block& out, Frames frames);

  int sampleRate_;
  Reporter& reporter_;
  const Kernels& kernels_ = fastestKernels();
  ClipResampler resampler_;
  std::vector<Voice> voices_;  ///< Oldest first. It never grows past its first capacity.
  bool paused_ = false;
  Block scratch_;
};

}  // namespace segue
