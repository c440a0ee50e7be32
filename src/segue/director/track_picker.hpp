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

/// A member's turn in a playlist. For a track it is one playing. For a playlist it is one pick, or one round of them if
/// that playlist advances.
struct Turn {
  enum class Kind : std::uint8_t { first, repeat, continued };

  std::string playlist;
  std::size_t index = 0;
  std::string member{};
  Kind kind = Kind::first;
  bool startsRound = false;  ///< Every other member has had its turn.
};

/// A track, and the way to it through the playlists that it came from.
struct Pick {
  std::string track;
  std::vector<Turn> turns{};  ///< The outermost playlist first.
  // What lies between the track before and this one, if it follows that in a playlist that advances.
  float gapMs = 0;
  float crossfadeMs = 0;
};

/// What a playlist has played so far.
struct PlaylistHistory {
  Random random{0};
  std::vector<bool> playedInRound{};
  std::size_t turnsInRound = 0;
  std::optional<std::size_t> lastIndex{};
  int repeatsOfLast = 0;
  std::vector<std::string> recentMembers{};  ///< The latest last. There are as many as the playlist avoids, or one.
};

/// The search for one track that can be played. It works on its own copies of the histories, so a channel can pick
/// tracks well ahead, and throw them away, without changing what a seed plays.
struct TrackSearch {
  /// The members that it has yet to try in one playlist, so that a long list of missing files is gone through once.
  struct Candidates {
    std::vector<std::size_t> indexes{};
    bool startRound = false;
    std::size_t memberCount = 0;  ///< When they were found.
    std::optional<Turn> latest{};
  };

  std::string music{};
  std::optional<std::vector<Turn>> follows{};  ///< The turns of the track before, if this is for the one after it.
  ByName<PlaylistHistory> histories{};         ///< Each is copied when it is first needed.
  ByName<Random> randomsAtStart{};             ///< Of the playlists whose random numbers it has taken.
  std::set<std::string> failed{};              ///< Tracks, and playlists with nothing left to try.
  ByName<Candidates> candidates{};
  bool hasUnconsumedRandomNumbers = false;
};

/// Picks tracks from playlists. `music` is a name as `play` gives it, where a track stands for a playlist of one.
class TrackPicker {
 public:
  TrackPicker(const Bank& bank, std::uint64_t seed) : bank_(bank), seed_(seed) {}

  /// Nothing if every track has failed.
  [[nodiscard]] std::optional<Pick> pick(TrackSearch& search) const;
  /// Uses up the random numbers that the search has taken, so that later searches get others.
  void consumeRandomNumbers(TrackSearch& search);
  /// Counts the pick as played, when its cue is taken or it is skipped.
  void markPlayed(const Pick& pick) { markPlayed(pick, histories_); }
  /// The same in copies of the histories, to which it adds those that are missing.
  void markPlayed(const Pick& pick, ByName<PlaylistHistory>& histories) const;

  /// The track as a pick from `music`, if it belongs there.
  [[nodiscard]] std::optional<Pick> find(const std::string& music, const std::string& track) const;
  /// False if an edit has taken one of its turns away.
  [[nodiscard]] bool isStillInBank(const Pick& pick) const;
  /// Whether another track follows it. Otherwise it loops.
  [[nodiscard]] bool advances(const Pick& pick) const;
  /// Null for a track.
  [[nodiscard]] const PlaylistDefinition* playlist(const std::string& music) const;

  [[nodiscard]] const ByName<PlaylistHistory>& histories() const { return histories_; }
  void setHistories(ByName<PlaylistHistory> histories) { histories_ = std::move(histories); }

 private:
  class Walk;

  PlaylistHistory& historyIn(ByName<PlaylistHistory>& histories, const std::string& music) const;
  bool findPath(const std::string& music, Pick& pick, std::set<std::string>& searched) const;

  const Bank& bank_;
  std::uint64_t seed_;
  ByName<PlaylistHistory> histories_;
};

}  // namespace segue
