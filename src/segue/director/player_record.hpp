#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "segue/bank/bank.hpp"
#include "segue/director/asset_cache.hpp"
#include "segue/director/track_picker.hpp"
#include "segue/engine/plan.hpp"

namespace segue {

/// Who wants some music.
struct Origin {
  ChosenBy chosenBy = ChosenBy::nothing;
  std::optional<int> rule{};
  std::string reason{};
  float minPlayMs = 0;
};

/// A track with its files loaded: all that it takes to open a song. It is a copy, so it outlasts changes to the bank.
struct LoadedTrack {
  PlayerSpec spec;
  std::vector<StemDefinition> stems;  ///< Those that loaded, as in `spec`.
  float gain = 1;
  double bpm = 0;
};

/// The director's side of one playing of a track, from being picked until the engine releases it.
struct PlayerRecord {
  enum class Phase : std::uint8_t { unheard, sounding, held, finished, stopped };

  Pick pick;
  std::string music{};  ///< The `play` name that it serves.
  Origin origin{};
  bool loops = true;
  bool isBridge = false;
  bool counted = false;  ///< Its playlist knows that it has played.

  std::vector<std::shared_ptr<const Asset>> files{};  ///< Held, to keep them cached.
  LoadedTrack arrangement{};
  PlayerId song = 0;  ///< 0 until it is opened.
  Phase phase = Phase::unheard;
  Frames fileFrame = 0;  ///< Where it is to start, then where it was last seen.

  [[nodiscard]] const std::string& track() const { return pick.track; }
  [[nodiscard]] bool isUnderWay() const { return phase == Phase::sounding || phase == Phase::held; }
  [[nodiscard]] bool hasEnded() const { return phase == Phase::finished || phase == Phase::stopped; }
};

using RecordPtr = std::shared_ptr<PlayerRecord>;

}  // namespace segue
