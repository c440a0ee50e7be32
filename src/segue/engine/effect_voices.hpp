#pragma once

#include <array>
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
  /// It multiplies the pitch of each voice in the bus.
  void setSpeed(BusSlot bus, float speed);
  [[nodiscard]] float speedOf(BusSlot bus) const { return speeds_[indexOf(bus)]; }

  /// The longest span in which `duckGains` stay the same.
  [[nodiscard]] OutputFrames steadyFrames() const;
  [[nodiscard]] std::bitset<kBusCount> busesInUse() const;
  /// Adds the voices of one bus to `out`.
  void render(BusSlot bus, Block& out, OutputFrames frames);
  /// After a span.
  void removeEnded();

  /// The deepest dip that a playing voice asks of each bus.
  [[nodiscard]] std::array<float, kBusCount> duckGains() const;
  [[nodiscard]] std::size_t count() const { return voices_.size(); }

 private:
  struct Voice {
    SharedVoice* shared = nullptr;
    VoiceSpec spec;
    ClipLayout layout;
    Playhead playhead{};
    Ramp left{};
    Ramp right{};
    bool isDamageReported = false;
    bool begun = false;
    bool stopping = false;
    bool isStolen = false;
    OutputFrames framesSinceEnd{};  ///< Those of the last span that came after its last frame.

    [[nodiscard]] bool hasEnded() const { return playhead.whole() >= layout.end() || (stopping && !left.isMoving()); }
    [[nodiscard]] bool loops() const { return layout.loops(); }
    [[nodiscard]] OutputFrames framesUntilEnd() const { return playhead.framesToReach(layout.end()); }
  };

  [[nodiscard]] bool isHeld(const Voice& voice) const { return paused_ && voice.spec.pausesWithGame; }
  [[nodiscard]] bool ducks(const Voice& voice) const;
  /// False if a limit leaves no room for it.
  bool makeRoomFor(const VoiceSpec& spec);
  void steal(Voice& voice);
  void reportEnd(const Voice& voice);
  void applyControls(Voice& voice);
  void applyPitch(Voice& voice) const;
  void stop(Voice& voice, float fadeMs);
  void rampToControls(Voice& voice, float rampMs);
  [[nodiscard]] static const Clip& clipFor(const Voice& voice, OutputFrames frames);
  void render(Voice& voice, Block& out, OutputFrames frames);

  int sampleRate_;
  Reporter& reporter_;
  const Kernels& kernels_ = fastestKernels();
  ClipResampler resampler_;
  std::vector<Voice> voices_;  ///< Oldest first. It never grows past its first capacity.
  std::array<float, kBusCount> speeds_{};
  bool paused_ = false;
  Block scratch_;
};

}  // namespace segue
