// The part of `ChannelPlanner` that writes a channel into a save game, and brings it back.
#include <set>
#include <utility>

#include "segue/base/gain.hpp"
#include "segue/director/channel_planner.hpp"

namespace segue {

SavedPlace ChannelPlanner::placeOf(const PlayerRecord& record, const PlaceFinder& findPlace) {
  SavedPlace place = findPlace(record);
  place.music = record.music;
  place.track = record.track();
  return place;
}

void ChannelPlanner::save(SavedChannel& saved, const PlaceFinder& findPlace) const {
  saved.music = request_.music;
  saved.once = request_.once;
  ByName<PlaylistHistory> histories = picker_.histories();
  // What has been picked to follow is left out, and will be picked again from the same random numbers.
  for (const PlannedCue& cue : lineup_.upcoming) {
    if (!cue.isNextInPlaylist || &cue == &cueForRequest() || cue.search.hasUnconsumedRandomNumbers) continue;
    for (const auto& [playlist, random] : cue.search.randomsAtStart) histories[playlist].random = random;
  }
  if (const RecordPtr& record = cueForRequest().record) {
    saved.playing = placeOf(*record, findPlace);
    if (!record->isMarkedPlayed) picker_.markPlayed(record->pick, histories);
  }
  saved.playlists = saveHistories(histories, picker_);

  std::set<std::string> left;
  for (const auto& [music, record] : leftOffByMusic_) left.insert(music);
  if (isChangeUnderWay() && lineup_.front.record) left.insert(lineup_.front.record->music);
  for (const std::string& music : left) {
    const RecordPtr record = music != request_.music ? findTrackToResume(music) : nullptr;
    if (record) saved.remembered.push_back(placeOf(*record, findPlace));
  }
}

/// Null if the track no longer belongs to that music.
RecordPtr ChannelPlanner::recordOf(const SavedPlace& place, const std::string& music) const {
  std::optional<Pick> pick = picker_.find(music, place.track);
  if (!pick) return nullptr;
  return std::make_shared<PlayerRecord>(PlayerRecord{
      .pick = std::move(*pick), .music = music, .isMarkedPlayed = music == place.music, .savedSeconds = place.seconds});
}

void ChannelPlanner::restore(const SavedChannel& saved, MusicRequest request) {
  picker_.setHistories(restoreHistories(saved.playlists, picker_));
  request_ = std::move(request);
  loader_.allowRetries();
  lineup_.upcoming.clear();
  // What was playing belongs to the game that is being left, and no playlist is to remember it.
  if (lineup_.front.record) lineup_.front.record->isForgotten = true;
  leftOffByMusic_.clear();
  for (const SavedPlace& place : saved.remembered) {
    if (RecordPtr record = recordOf(place, place.music)) leftOffByMusic_[place.music] = std::move(record);
  }

  // Only the fades of the bank's transition apply: the music is to be where it was, and at once.
  Change change = transitionFrom(lineup_.front.record.get(), request_).change;
  RecordPtr record = saved.playing ? recordOf(*saved.playing, request_.music) : nullptr;
  change.trigger = {};
  change.entersAtSamePosition = change.landsOnEntry = false;
  change.delayMs = record ? safeDurationMs(static_cast<float>(saved.playing->delaySeconds * 1000)) : 0;
  lineup_.appendChange(request_, {change, "", ""}, std::move(record));
  lineup_.upcoming.front().hasOwnPlace = true;
  setState(State::changing);
}

}  // namespace segue
