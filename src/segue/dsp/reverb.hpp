// Four stages, each of which delays 16 signals by different times and then mixes every one into all the others:
//
//     send ─► 7 ms ─► 20 ms ─► 55 ms ─► + ─┬─► the two ears
//                                       ▲  │
//                                       └──┴── 23 to 97 ms, and a little less treble
//
// The first three turn a click into 4,096 echoes, with nothing that could ring. The last repeats them. Mixing keeps
// the energy and each delay loses in proportion to its length, so every path dies away at the same rate.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

namespace segue {

/// A room's sound, without the direct one. Whatever its time, it is about as loud as a steady sound that is sent to
/// it. Its samples do not depend on how the frames are divided among calls. Only its constructor allocates. For one
/// thread.
class Reverb {
 public:
  static constexpr float kDefaultSeconds = 1.8F;
  static constexpr float kShortestSeconds = 0.1F;
  static constexpr float kLongestSeconds = 30;

  explicit Reverb(int sampleRate);

  /// The time to fall 60 dB, which is kept within the limits above. Treble falls sooner. While the room rings, the time
  /// glides there.
  void setSeconds(float seconds);
  /// Adds to `left` and `right`, which may be the send itself.
  void process(const float* sendLeft, const float* sendRight, float* left, float* right, std::size_t frames);
  /// Ends the tail at once.
  void clear();

  /// Whether the tail has died. It then adds nothing until it is sent a sound, and need not be called before that.
  [[nodiscard]] bool isIdle() const { return ticksUntilIdle_ == 0; }

 private:
  static constexpr std::size_t kSignals = 16;
  /// It works in ticks of about a millisecond, between which its time glides and it may fall idle.
  static constexpr std::size_t kLongestTick = 64;

  struct Delay {
    std::vector<float> samples;
    std::size_t oldest = 0;
    float gain = 1;  ///< Its sign is fixed.

    /// What the next `exchange` will give out. `frames` is at most its length.
    void peek(float* out, std::size_t frames) const;
    /// Puts `signal` in, and replaces it with what comes out.
    void exchange(float* signal, std::size_t frames);
  };
  /// One pole.
  struct LowPass {
    float pole = 0;
    float last = 0;

    float next(float sample) { return last = sample + pole * (last - sample); }
  };
  using Stage = std::array<Delay, kSignals>;
  using Signals = std::array<std::array<float, kLongestTick>, kSignals>;

  static void mix(Signals& signals, std::size_t frames);
  void setGains();
  /// Each of these three does at most the rest of a tick.
  void takeIn(const float* sendLeft, const float* sendRight, std::size_t frames);
  void repeat(std::size_t frames);
  void giveOut(float* left, float* right, std::size_t frames);
  void stayAwake();
  void endTick();

  float sampleRate_;
  std::size_t tickFrames_;
  float seconds_ = kDefaultSeconds;
  float targetSeconds_ = kDefaultSeconds;
  float sendGain_ = 1;
  std::array<LowPass, 2> sendFilters_{};
  std::array<Stage, 4> stages_{};  ///< The last is the one that repeats.
  std::array<LowPass, kSignals> damping_{};
  Signals signals_{};
  Signals repeats_{};
  std::size_t framesIntoTick_ = 0;
  std::size_t ticksUntilIdle_ = 0;
};

}  // namespace segue
