#pragma once

#include <cstdint>
#include <vector>

#include "segue/engine/effect_voices.hpp"
#include "segue/engine/player.hpp"

namespace segue {

/// What stingers can follow at the moment. A player is given only if it is under way.
struct MusicToFollow {
  const Player* game = nullptr;   ///< In front in the game's channel.
  const Player* heard = nullptr;  ///< The same, or the pause music's while that takes its place.
  bool isAboutToStart = false;    ///< The game's channel will have a new track as soon as that can start.
};

/// Holds the voices that wait for a moment of the music, and starts each on its frame. Audio thread only.
class StingerQueue {
 public:
  StingerQueue(int outputRate, const std::vector<Player*>& players, EffectVoices& voices, Reporter& reporter);

  void add(SharedVoice& voice) { waiting_.push_back({&voice}); }
  /// Before a span, this is called before the channels take their cues and again after. So a stinger that lands with a
  /// change of music is heard, and one that would land later moves to the new track's grid.
  void startThoseDue(const MusicToFollow& music, bool areCuesTaken);
  [[nodiscard]] bool isEmpty() const { return waiting_.empty(); }
  /// The longest span in which none is due.
  [[nodiscard]] OutputFrames steadyFrames() const { return isEmpty() ? OutputFrames::forever() : steadyFrames_; }

 private:
  enum class Verdict : std::uint8_t { wait, start, drop, tooLate };

  struct Stinger {
    SharedVoice* voice = nullptr;
    PlayerId player = PlayerId::none;  ///< The deadline is on its timeline.
    Deadline deadline{};
    bool isHeld = false;  ///< A pause was holding that player when it was last seen.
  };

  [[nodiscard]] Verdict judge(Stinger& stinger, const MusicToFollow& music, bool areCuesTaken);
  [[nodiscard]] Verdict follow(Stinger& stinger, const Player& player);
  [[nodiscard]] Verdict countDown(const Stinger& stinger, const Player& player);
  [[nodiscard]] OutputFrames framesBeforeEntry(const Stinger& stinger) const;

  int outputRate_;
  const std::vector<Player*>& players_;
  EffectVoices& voices_;
  Reporter& reporter_;
  std::vector<Stinger> waiting_;  ///< It never grows past its first capacity.
  OutputFrames steadyFrames_ = OutputFrames::forever();
};

}  // namespace segue
