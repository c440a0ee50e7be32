#include "segue/director/track_picker.hpp"

#include <algorithm>

namespace segue {

const PlaylistDefinition* TrackPicker::playlist(const std::string& music) const {
  const auto found = bank_.playlists.find(music);
  return found != bank_.playlists.end() ? &found->second : nullptr;
}

TrackPicker::History& TrackPicker::historyOf(const std::string& music, const PlaylistDefinition& playlist) {
  History& history = histories_.try_emplace(music, History{Random(seed_, music)}).first->second;
  history.playedInRound.resize(playlist.tracks.size());
  return history;
}

std::optional<Pick> TrackPicker::pick(const std::string& music, const std::set<std::string>& excluded) {
  const PlaylistDefinition* list = playlist(music);
  if (list == nullptr) return excluded.contains(music) ? std::nullopt : std::optional(Pick{music});

  History& history = historyOf(music, *list);
  const std::vector<std::string>& tracks = list->tracks;
  if (list->order == PlaylistOrder::sequence) {
    const std::size_t first = history.last ? history.last->index + 1 : 0;
    for (std::size_t tried = 0; tried < tracks.size(); ++tried) {
      const std::size_t index = (first + tried) % tracks.size();
      if (!excluded.contains(tracks[index])) return Pick{tracks[index], index};
    }
    return std::nullopt;
  }

  // Those that have not had their turn; failing that, any but the last one played; failing that, any.
  for (int leniency = 0; leniency < 3; ++leniency) {
    std::vector<std::size_t> candidates;
    for (std::size_t index = 0; index < tracks.size(); ++index) {
      const bool hadTurn = leniency < 1 && history.playedInRound[index];
      const bool wasLast = leniency < 2 && history.last && history.last->track == tracks[index];
      if (!hadTurn && !wasLast && !excluded.contains(tracks[index])) candidates.push_back(index);
    }
    if (candidates.empty()) continue;
    const std::size_t index = candidates[history.random.below(candidates.size())];
    return Pick{tracks[index], index, leniency > 0};
  }
  return std::nullopt;
}

std::optional<Pick> TrackPicker::find(const std::string& music, const std::string& track) const {
  const PlaylistDefinition* list = playlist(music);
  if (list == nullptr) return music == track ? std::optional(Pick{track}) : std::nullopt;
  const auto found = std::ranges::find(list->tracks, track);
  if (found == list->tracks.end()) return std::nullopt;
  return Pick{track, static_cast<std::size_t>(found - list->tracks.begin())};
}

void TrackPicker::markPlayed(const std::string& music, const Pick& pick) {
  const PlaylistDefinition* list = playlist(music);
  if (list == nullptr || pick.index >= list->tracks.size()) return;
  History& history = historyOf(music, *list);
  if (pick.startsRound) history.playedInRound.assign(list->tracks.size(), false);
  history.playedInRound[pick.index] = true;
  history.last = pick;
}

}  // namespace segue
