#pragma once

#include <bitset>
#include <cstddef>
#include <memory>
#include <vector>

#include "segue/engine/block.hpp"
#include "segue/engine/clip_decoder.hpp"
#include "segue/engine/clip_resampler.hpp"
#include "segue/engine/latest.hpp"
#include "segue/engine/plan.hpp"
#include "segue/engine/ramp.hpp"
#include "segue/engine/reporter.hpp"

namespace segue {

/// What the audio thread shares with the others about one voice. Its controls are state and not a queue, so however
/// often they are set, the latest are never lost.
struct SharedVoice {
  VoiceSpec spec;
  // It has one of these two.
  std::shared_ptr<const Clip> clip;
  std::shared_ptr<ClipStream> stream;
  Latest<VoiceControls> controls;
};

/// Plays effects. Audio thread only.
class EffectVoices {
 public:
  EffectVoices(int sampleRate, Reporter& reporter);

  void start(SharedVoice& shared);
  /// Takes in the controls that have changed.
  void followControls();
  void setPaused(bool paused);

  /// The longest span in which `duckGain` stays the same.
  [[nodiscard]] OutputFrames steadyFrames() const;
  [[nodiscard]] std::bitset<kBusCount> busesInUse() const;
  /// Adds the voices of one bus to `out`.
  void render(BusSlot bus, Block& out, OutputFrames frames);
  void removeEnded();

  /// The deepest dip that a playing voice asks of the music.
  [[nodiscard]] float duckGain() const;
  [[nodiscard]] std::size_t count() const { return voices_.size(); }

 private:
  struct Voice {
    SharedVoice* shared = nullptr;
    VoiceSpec spec;
    ClipLayout layout;
    Playhead playhead{};
    Ramp left{};
    Ramp right{};
    TimelineFrames framesGoneBack{};  ///< By its loop, in all.
    bool isDamageReported = false;
    bool begun = false;
    bool stopping = false;

    [[nodiscard]] bool loops() const { return !layout.loopLength.isZero(); }
    [[nodiscard]] OutputFrames framesUntilEnd() const { return playhead.framesToReach(layout.frames); }
  };

  [[nodiscard]] bool isHeld(const Voice& voice) const { return paused_ && voice.spec.pausesWithGame; }
  [[nodiscard]] bool ducks(const Voice& voice) const;
  void makeRoomFor(const VoiceSpec& spec);
  void followControls(Voice& voice);
  void stop(Voice& voice, float fadeMs);
  void rampToControls(Voice& voice, float rampMs);
  [[nodiscard]] static StereoView samplesOf(Voice& voice, OutputFrames& frames);
  void render(Voice& voice, Block& out, OutputFrames frames);

  int sampleRate_;
  Reporter& reporter_;
  const Kernels& kernels_ = fastestKernels();
  ClipResampler resampler_;
  std::vector<Voice> voices_;  ///< Oldest first. It never grows past its first capacity.
  bool paused_ = false;
  Block scratch_;
};

}  // namespace segue
