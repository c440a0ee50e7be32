#include "segue/director/track_picker.hpp"

#include <algorithm>
#include <utility>

namespace segue {
namespace {

std::optional<Pick> pickInSequence(const std::vector<std::string>& tracks, TrackSearch& search) {
  const std::size_t first = search.history.last ? search.history.last->index + 1 : 0;
  for (std::size_t tried = 0; tried < tracks.size(); ++tried) {
    const std::size_t index = (first + tried) % tracks.size();
    if (search.failedTracks.contains(tracks[index])) continue;
    search.history.last = Pick{tracks[index], index};  // If this one fails, the search goes on from here.
    return search.history.last;
  }
  return std::nullopt;
}

/// Those that have not had their turn; failing that, any but the last one played; failing that, any.
void findCandidates(const std::vector<std::string>& tracks, TrackSearch& search) {
  PlaylistHistory& history = search.history;
  history.playedInRound.resize(tracks.size());
  for (int leniency = 0; leniency < 3 && search.candidates.empty(); ++leniency) {
    search.candidatesStartRound = leniency > 0;
    for (std::size_t index = 0; index < tracks.size(); ++index) {
      const bool hadTurn = leniency < 1 && history.playedInRound[index];
      const bool wasLast = leniency < 2 && history.last && history.last->track == tracks[index];
      if (!hadTurn && !wasLast && !search.failedTracks.contains(tracks[index])) search.candidates.push_back(index);
    }
  }
}

std::optional<Pick> pickShuffled(const std::vector<std::string>& tracks, TrackSearch& search) {
  if (search.history.playedInRound.size() != tracks.size()) search.candidates.clear();  // The list has been edited.
  if (search.candidates.empty()) findCandidates(tracks, search);
  if (search.candidates.empty()) return std::nullopt;
  const auto chosen =
      search.candidates.begin() + static_cast<std::ptrdiff_t>(search.history.random.below(search.candidates.size()));
  Pick pick{tracks[*chosen], *chosen, search.candidatesStartRound};
  search.candidates.erase(chosen);
  search.hasUnconsumedRandomNumbers = true;
  return pick;
}

}  // namespace

const PlaylistDefinition* TrackPicker::playlist(const std::string& music) const {
  const auto found = bank_.playlists.find(music);
  return found != bank_.playlists.end() ? &found->second : nullptr;
}

PlaylistHistory& TrackPicker::historyOf(const std::string& music) {
  return histories_.try_emplace(music, PlaylistHistory{Random(seed_, music)}).first->second;
}

TrackSearch TrackPicker::beginSearch(const std::string& music) const {
  const auto found = histories_.find(music);
  return {music, found != histories_.end() ? found->second : PlaylistHistory{Random(seed_, music)}};
}

TrackSearch TrackPicker::beginSearchAfter(const TrackSearch& previous, const Pick& pick) const {
  TrackSearch search{previous.music, previous.history};
  markPlayed(search.music, pick, search.history);
  return search;
}

std::optional<Pick> TrackPicker::pick(TrackSearch& search) const {
  if (const PlaylistDefinition* list = playlist(search.music)) {
    return list->order == PlaylistOrder::sequence ? pickInSequence(list->tracks, search)
                                                  : pickShuffled(list->tracks, search);
  }
  if (search.music.empty() || search.failedTracks.contains(search.music)) return std::nullopt;
  return Pick{search.music};
}

void TrackPicker::consumeRandomNumbers(TrackSearch& search) {
  if (std::exchange(search.hasUnconsumedRandomNumbers, false)) historyOf(search.music).random = search.history.random;
}

std::optional<Pick> TrackPicker::find(const std::string& music, const std::string& track) const {
  const PlaylistDefinition* list = playlist(music);
  if (list == nullptr) return music == track ? std::optional(Pick{track}) : std::nullopt;
  const auto found = std::ranges::find(list->tracks, track);
  if (found == list->tracks.end()) return std::nullopt;
  return Pick{track, static_cast<std::size_t>(found - list->tracks.begin())};
}

void TrackPicker::markPlayed(const std::string& music, const Pick& pick) {
  if (playlist(music) != nullptr) markPlayed(music, pick, historyOf(music));
}

void TrackPicker::markPlayed(const std::string& music, const Pick& pick, PlaylistHistory& history) const {
  const PlaylistDefinition* list = playlist(music);
  if (list == nullptr || pick.index >= list->tracks.size()) return;
  if (pick.startsRound) history.playedInRound.clear();
  history.playedInRound.resize(list->tracks.size());
  history.playedInRound[pick.index] = true;
  history.last = pick;
}

}  // namespace segue
