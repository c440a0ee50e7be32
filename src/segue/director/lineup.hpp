#pragma once

#include <cstddef>
#include <deque>
#include <string>
#include <vector>

#include "segue/director/player_registry.hpp"
#include "segue/director/track_loader.hpp"
#include "segue/director/track_picker.hpp"
#include "segue/director/transitions.hpp"

namespace segue {

struct MusicRequest {
  std::string music{};  ///< A track or a playlist, or empty for silence.
  Origin origin{};
  bool once = false;
  bool restart = false;
  bool waitsForMinPlay = false;  ///< Only a change of facts does.
  Transition transition{};
};

/// What the bank in force says of a channel.
struct ChannelSetup {
  ChannelSlot slot = ChannelSlot::gameMusic;
  std::string name{};
  BusSlot bus = BusSlot::music;
  const ChannelDefinition* definition = nullptr;
  float speed = 1;  ///< Of its bus.
};

/// A cue, as the director keeps it.
struct PlannedCue {
  CueId id = CueId::none;
  RecordPtr record{};  ///< Null for silence.
  Change change{};
  TrackSearch search{};           ///< Kept, to pick another track if this one fails.
  bool isNextInPlaylist = false;  ///< Otherwise it is the first track for a request, or the bridge to that.
  HeldAssets files{};             ///< Until its track has a player.
  bool isLoading = false;
  /// A call has said where its track starts. So no other track will do in its place, and its change stays as it is.
  bool hasOwnPlace = false;

  [[nodiscard]] bool isBridge() const { return record && record->isBridge; }
};

/// One channel's cues: the last that the engine is known to have taken, and those to come. It picks their tracks,
/// loads them, and picks again for those that fail. `ChannelPlanner` decides what goes into it.
class Lineup {
 public:
  Lineup(const ChannelSetup& setup, TrackPicker& picker, TrackLoader& loader, PlayerRegistry& players)
      : setup_(setup), picker_(picker), loader_(loader), players_(players) {}

  PlannedCue front;
  std::deque<PlannedCue> upcoming;

  /// The first upcoming cue that is not a bridge. A bridge is never the last.
  [[nodiscard]] PlannedCue& nextTrack() { return upcoming[upcoming.front().isBridge() ? 1 : 0]; }
  [[nodiscard]] const PlannedCue& nextTrack() const { return upcoming[upcoming.front().isBridge() ? 1 : 0]; }
  [[nodiscard]] const PlannedCue& last() const { return upcoming.empty() ? front : upcoming.back(); }
  [[nodiscard]] CueId newestId() const { return newestId_; }
  /// Whether the last track will finish too soon to wait for the engine's report before planning what follows it.
  [[nodiscard]] bool needsMore() const;

  /// Appends a change to a track for the request, by way of the transition's bridge if it has one. The track is
  /// `resumed`, or else a new pick.
  void appendChange(const MusicRequest& request, const ResolvedTransition& transition, RecordPtr resumed);
  /// Appends the track that follows the last in its playlist.
  void appendNextInPlaylist();
  void append(RecordPtr record, const Change& change);
  /// Makes the cue serve the request, if its track belongs to what the request names.
  bool tryKeepFor(PlannedCue& cue, const MusicRequest& request);
  /// Withdraws the upcoming cues after this one, which may be the front.
  void withdrawAfter(const PlannedCue& cue);
  /// Gives an upcoming cue another track, and withdraws those after it.
  void replace(PlannedCue& cue, RecordPtr record);

  /// Asks for the files of the upcoming tracks, and opens a player for each that has them if `mayOpen`.
  void load(bool mayOpen);
  /// Replaces the record, if it is upcoming and the report says that it cannot be played.
  void replaceIfLost(const RecordPtr& record, ReportKind report);
  void writeCues(const Facts& facts, std::vector<Cue>& cues) const;

 private:
  void assignRequest(PlayerRecord& record, const MusicRequest& request) const;
  [[nodiscard]] RecordPtr pickFor(const MusicRequest& request, TrackSearch& search) const;
  void pickAgain(std::size_t index, bool hasFailed);

  const ChannelSetup& setup_;
  TrackPicker& picker_;
  TrackLoader& loader_;
  PlayerRegistry& players_;
  CueId newestId_ = CueId::none;
};

/// For a change that nobody asked for: back to a track that the engine had just left, or over to an edited one.
inline constexpr Change kCorrection{.fadeOutMs = 100, .fadeInMs = 100};
/// From a bridge to its track, and from one track of a playlist to the next. Its fades are those of a correction, for
/// when the engine turns out to have something else in front.
inline constexpr Change kContinuation{
    .trigger = {Moment::finish}, .isContinuation = true, .fadeOutMs = 100, .fadeInMs = 100};

}  // namespace segue
