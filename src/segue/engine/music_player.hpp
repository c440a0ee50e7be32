#pragma once

#include <array>
#include <vector>

#include "segue/engine/channel.hpp"
#include "segue/engine/player.hpp"

namespace segue {

/// Plays the plan's music: the game's lane, and the pause menu's. Audio thread only.
class MusicPlayer {
 public:
  MusicPlayer(int sampleRate, Reporter& reporter);

  void add(Stems& song);
  /// Does all that `plan` calls for on the coming frame.
  void beginSpan(const Plan& plan);
  /// The longest span that it can render in one go; at least 1.
  [[nodiscard]] Frames steadyFrames() const;
  /// Adds to `bus`.
  void render(Block& bus, Frames frames);
  void endSpan();

  [[nodiscard]] bool isSounding() const;
  void describe(EngineStatus& status) const;

 private:
  void releaseUnwanted(const Plan& plan);

  Reporter& reporter_;
  std::vector<Player> decks_;  ///< Oldest first. It never grows past its first capacity.
  std::array<Channel, kLaneCount> lanes_;
};

}  // namespace segue
