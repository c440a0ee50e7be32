#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "segue/director/lineup.hpp"
#include "segue/director/saved_state.hpp"
#include "segue/director/transitions.hpp"

namespace segue {

/// Turns what a channel is asked to play into the cues that get it there, and those for what follows.
///
///                     a request                     the bridge's cue is taken
///          silent ---------------->  changing  ----------------------------->  bridging
///             ^                      |  |   ^  <-----------------------------
///             |   a cue for silence  |  |   |         the bridge finishes,
///             '------ is taken ------'  |   |     or a request for other music
///                                       |   |
///            the track's cue is taken,  |   |  the track finishes,
///          or a request for the track   |   |  or a request for other music
///               that is still in front  v   |
///                                      playing                  `abandon` leads from any state to silent.
///
/// A request changes the state at once. All else waits for the engine's report, which comes late. So the engine may
/// take a cue that has been withdrawn meanwhile. The planner then keeps that track if it will do, and otherwise goes
/// to `changing`, from any state. So it does when the front's track has been edited, or the engine replaced.
class ChannelPlanner {
 public:
  enum class State : std::uint8_t {
    silent,    ///< Nothing is in front, and nothing is to come.
    changing,  ///< The next cue waits for its files or its moment. What is in front, if anything, plays on.
    bridging,  ///< A bridge is in front, and what was requested continues from it.
    playing,   ///< What was requested is in front. Any upcoming cues are for when it finishes.
  };

  ChannelPlanner(const ChannelSetup& setup, TrackPicker& picker, TrackLoader& loader, PlayerRegistry& players)
      : setup_(setup), picker_(picker), loader_(loader), lineup_(setup, picker, loader, players) {}

  void request(MusicRequest request);
  /// What takes the place of a request to play `once`, when its track has finished or failed.
  void setRequestAfterOnce(MusicRequest request);
  void skip(const Transition& transition);
  /// Moves the request's track to that second of its file. False if there is no track.
  bool seek(double seconds);
  /// Changes who is said to want the music, and nothing else.
  void setOrigin(const Origin& origin);
  /// Fades out as quickly as a pause does, and forgets the request. A held track is not heard again.
  void abandon();

  /// Gives where a track is at the speakers, with no names.
  using PlaceFinder = std::function<SavedPlace(const PlayerRecord&)>;
  void save(SavedChannel& saved, const PlaceFinder& findPlace) const;
  /// Changes to the request, at the saved place if the saved track belongs to it.
  void restore(const SavedChannel& saved, MusicRequest request);

  /// The bank or a file has been read again. A track that has changed is swapped, at its present place.
  void onTracksReloaded();
  /// `define` has added to the bank. Only what was planned beyond the next track is affected.
  void onTracksDefined();
  void onEngineReplaced();
  /// `record` is that of the report's player, as the registry has it after the report.
  void observe(const Report& report, const RecordPtr& record);

  /// Plans as far ahead as is needed, loads the tracks, and opens their players if `mayOpen`.
  void prepare(bool mayOpen);
  void writePlan(const Facts& facts, ChannelPlan& plan) const;

  [[nodiscard]] bool isPlayingOnce() const { return request_.once; }
  /// Whether the next track has been given its place by a call, such as `seek` or `restore`.
  [[nodiscard]] bool isGoingToOwnPlace() const { return isChangeUnderWay() && cueForRequest().hasOwnPlace; }
  [[nodiscard]] bool isUpcoming(const RecordPtr& record) const;
  [[nodiscard]] MusicState musicState() const;
  /// The track that is sounding in front, or held, or has only just ended. Null in silence.
  [[nodiscard]] const PlayerRecord* current() const;
  /// The track that is to replace it, or null.
  [[nodiscard]] const PlayerRecord* pending() const;

 private:
  void planRequest();
  bool tryKeepFront();
  bool tryKeepUpcoming();
  void resolvePendingChangeAgain();
  [[nodiscard]] ResolvedTransition transitionFrom(const PlayerRecord* from, const MusicRequest& request) const;
  void appendChange(const MusicRequest& request, bool isAfterOnce);
  [[nodiscard]] RecordPtr findTrackToResume(const std::string& music) const;
  void appendWhatFollows();
  void correctTo(RecordPtr record, const Change& change = kCorrection);
  [[nodiscard]] static SavedPlace placeOf(const PlayerRecord& record, const PlaceFinder& findPlace);
  [[nodiscard]] RecordPtr recordOf(const SavedPlace& place, const std::string& music) const;
  void swapIfEdited();
  void leaveBridgeIfStuck();

  void onCueTaken(CueId id, const RecordPtr& record);
  void onFrontFinished();
  void setFront(PlannedCue cue);
  void setState(State state);
  void consumeRandomNumbersOfNextTrack();

  [[nodiscard]] bool isChangeUnderWay() const { return state_ == State::changing || state_ == State::bridging; }
  /// The cue of the track that serves the request, or of its silence. It is the front unless a change is under way.
  [[nodiscard]] PlannedCue& cueForRequest() { return isChangeUnderWay() ? lineup_.nextTrack() : lineup_.front; }
  [[nodiscard]] const PlannedCue& cueForRequest() const {
    return isChangeUnderWay() ? lineup_.nextTrack() : lineup_.front;
  }

  const ChannelSetup& setup_;
  TrackPicker& picker_;
  TrackLoader& loader_;
  Lineup lineup_;
  State state_ = State::silent;
  MusicRequest request_;
  MusicRequest requestAfterOnce_;
  CueId abandonedThrough_ = CueId::none;
  ByName<RecordPtr> leftOffByMusic_;  ///< For playlists that `remember`.
  bool mayBeEdited_ = false;
  HeldAssets filesOfEdit_;  ///< For as long as it keeps looking for an edit.
};

}  // namespace segue
