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

/// What a playlist has played so far.
struct PlaylistHistory {
  Random random{0, ""};
  std::vector<bool> playedInRound{};
  std::optional<Pick> last{};
};

/// The search for one track that can be played. It works on its own copy of the history, so a channel can pick tracks
/// well ahead, and throw them away, without changing what a seed plays.
struct TrackSearch {
  std::string music{};
  PlaylistHistory history{};
  std::set<std::string> failedTracks{};
  /// The indexes that it has yet to try, so that a long list of missing files is gone through only once.
  std::vector<std::size_t> candidates{};
  bool candidatesStartRound = false;
  bool hasUnconsumedRandomNumbers = false;
};

/// Picks tracks from playlists. `music` is a name as `play` gives it, where a track stands for a playlist of one.
class TrackPicker {
 public:
  TrackPicker(const Bank& bank, std::uint64_t seed) : bank_(bank), seed_(seed) {}

  [[nodiscard]] TrackSearch beginSearch(const std::string& music) const;
  /// A search for the track that follows `pick`, as if that had been played.
  [[nodiscard]] TrackSearch beginSearchAfter(const TrackSearch& previous, const Pick& pick) const;
  /// Nothing if every track has failed.
  [[nodiscard]] std::optional<Pick> pick(TrackSearch& search) const;
  /// Uses up the random numbers that the search has taken, so that later searches get others.
  void consumeRandomNumbers(TrackSearch& search);
  /// Counts the pick as played, when its cue is taken or it is skipped.
  void markPlayed(const std::string& music, const Pick& pick);

  /// The track as a pick from `music`, if it belongs there.
  [[nodiscard]] std::optional<Pick> find(const std::string& music, const std::string& track) const;
  /// Null for a track.
  [[nodiscard]] const PlaylistDefinition* playlist(const std::string& music) const;

 private:
  void markPlayed(const std::string& music, const Pick& pick, PlaylistHistory& history) const;
  PlaylistHistory& historyOf(const std::string& music);

  const Bank& bank_;
  std::uint64_t seed_;
  ByName<PlaylistHistory> histories_;
};

}  // namespace segue
