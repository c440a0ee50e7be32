#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "segue/bank/bank.hpp"
#include "segue/base/random.hpp"

namespace segue {

/// A track, and its place in the playlist that it came from.
struct Pick {
  std::string track;
  std::size_t index = 0;
  bool startsRound = false;  ///< Every other track has had its turn.
};

/// Knows what each playlist has played. `music` is a `play` name: a track stands for a playlist of one.
class TrackPicker {
 public:
  TrackPicker(const Bank& bank, std::uint64_t seed) : bank_(bank), seed_(seed) {}

  /// Nothing if every track is `excluded`. A pick does not count until it is played.
  [[nodiscard]] std::optional<Pick> pick(const std::string& music, const std::set<std::string>& excluded);
  /// The track as a pick from `music`, if it belongs there.
  [[nodiscard]] std::optional<Pick> find(const std::string& music, const std::string& track) const;
  void markPlayed(const std::string& music, const Pick& pick);

  /// Null for a track.
  [[nodiscard]] const PlaylistDefinition* playlist(const std::string& music) const;

 private:
  struct History {
    Random random;
    std::vector<bool> playedInRound{};
    std::optional<Pick> last{};
  };

  History& historyOf(const std::string& music, const PlaylistDefinition& playlist);

  const Bank& bank_;
  std::uint64_t seed_;
  ByName<History> histories_;
};

}  // namespace segue
