#include "segue/director/track_picker.hpp"

#include <algorithm>
#include <utility>

namespace segue {
namespace {

std::optional<Pick> pickInSequence(const std::vector<std::string>& tracks, Draw& draw) {
  const std::size_t first = draw.history.last ? draw.history.last->index + 1 : 0;
  for (std::size_t tried = 0; tried < tracks.size(); ++tried) {
    const std::size_t index = (first + tried) % tracks.size();
    if (draw.failedTracks.contains(tracks[index])) continue;
    draw.history.last = Pick{tracks[index], index};  // If this one fails, the search goes on from here.
    return draw.history.last;
  }
  return std::nullopt;
}

/// Those that have not had their turn; failing that, any but the last one played; failing that, any.
void findCandidates(const std::vector<std::string>& tracks, Draw& draw) {
  PlaylistHistory& history = draw.history;
  history.playedInRound.resize(tracks.size());
  for (int leniency = 0; leniency < 3 && draw.candidates.empty(); ++leniency) {
    draw.candidatesStartRound = leniency > 0;
    for (std::size_t index = 0; index < tracks.size(); ++index) {
      const bool hadTurn = leniency < 1 && history.playedInRound[index];
      const bool wasLast = leniency < 2 && history.last && history.last->track == tracks[index];
      if (!hadTurn && !wasLast && !draw.failedTracks.contains(tracks[index])) draw.candidates.push_back(index);
    }
  }
}

std::optional<Pick> pickShuffled(const std::vector<std::string>& tracks, Draw& draw) {
  if (draw.history.playedInRound.size() != tracks.size()) draw.candidates.clear();  // The list has been edited.
  if (draw.candidates.empty()) findCandidates(tracks, draw);
  if (draw.candidates.empty()) return std::nullopt;
  const auto chosen =
      draw.candidates.begin() + static_cast<std::ptrdiff_t>(draw.history.random.below(draw.candidates.size()));
  Pick pick{tracks[*chosen], *chosen, draw.candidatesStartRound};
  draw.candidates.erase(chosen);
  draw.isCommitted = false;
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

Draw TrackPicker::beginDraw(const std::string& music) const {
  const auto found = histories_.find(music);
  return {music, found != histories_.end() ? found->second : PlaylistHistory{Random(seed_, music)}};
}

Draw TrackPicker::beginDrawAfter(const Draw& previous, const Pick& pick) const {
  Draw draw{previous.music, previous.history};
  markPlayed(draw.music, pick, draw.history);
  return draw;
}

std::optional<Pick> TrackPicker::pick(Draw& draw) const {
  if (const PlaylistDefinition* list = playlist(draw.music)) {
    return list->order == PlaylistOrder::sequence ? pickInSequence(list->tracks, draw)
                                                  : pickShuffled(list->tracks, draw);
  }
  if (draw.music.empty() || draw.failedTracks.contains(draw.music)) return std::nullopt;
  return Pick{draw.music};
}

void TrackPicker::commit(Draw& draw) {
  if (!std::exchange(draw.isCommitted, true)) historyOf(draw.music).random = draw.history.random;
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
