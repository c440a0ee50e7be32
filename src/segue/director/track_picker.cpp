#include "segue/director/track_picker.hpp"

#include <algorithm>
#include <utility>

#include "segue/base/limits.hpp"
#include "segue/director/playlist_order.hpp"

namespace segue {

/// Goes down through playlists within playlists until it comes to a track. Each step says whether it has found one, and
/// leaves the turns as they were if not.
class TrackPicker::Walk {
 public:
  Walk(const TrackPicker& picker, TrackSearch& search) : picker_(picker), search_(search) {}

  std::optional<Pick> run() {
    // A playlist that does not advance stays with the member that it has picked, while that one advances.
    for (const Turn& turn : search_.follows.value_or(std::vector<Turn>())) {
      const PlaylistDefinition* playlist = picker_.playlist(turn.playlist);
      if (playlist != nullptr && playlist->advance && goOnIn(turn.playlist)) return withJoin();
      pick_.turns.push_back({turn.playlist, turn.index, turn.member, Turn::Kind::continued});
    }
    pick_.turns.clear();
    const PlaylistDefinition* playlist = picker_.playlist(search_.music);
    const bool isFound = playlist != nullptr && playlist->advance ? goOnIn(search_.music) : beginTurnOf(search_.music);
    return isFound ? std::optional(pick_) : std::nullopt;
  }

 private:
  bool goOnIn(const std::string& name) { return stayWithLastMember(name) || beginTurnOf(name); }

  bool beginTurnOf(const std::string& name) {
    if (name.empty() || search_.failed.contains(name)) return false;
    if (picker_.playlist(name) == nullptr) {
      pick_.track = name;
      return true;
    }
    if (!mayEnter(name)) return false;
    if (pickNextMember(name, /*mayStartRound=*/true)) return true;
    search_.failed.insert(name);
    return false;
  }

  bool continueTurnOf(const std::string& name) {
    const PlaylistDefinition* playlist = picker_.playlist(name);
    if (playlist == nullptr || !mayEnter(name)) return false;
    return stayWithLastMember(name) || (playlist->advance && pickNextMember(name, /*mayStartRound=*/false));
  }

  /// A new request, or a `skip`, does not go back for repeats.
  bool stayWithLastMember(const std::string& name) {
    const std::vector<PlaylistMember>& members = picker_.playlist(name)->members;
    const PlaylistHistory& history = historyOf(name);
    if (!history.lastIndex || *history.lastIndex >= members.size()) return false;
    const PlaylistMember& member = members[*history.lastIndex];
    const bool mayRepeat = search_.follows && history.repeatsOfLast + 1 < member.repeat;
    return tryTurn({name, *history.lastIndex, member.play, Turn::Kind::continued}) ||
           (mayRepeat && tryTurn({name, *history.lastIndex, member.play, Turn::Kind::repeat}));
  }

  bool pickNextMember(const std::string& name, bool mayStartRound) {
    const PlaylistDefinition& playlist = *picker_.playlist(name);
    TrackSearch::Candidates& candidates = search_.candidates[name];
    if (candidates.memberCount != playlist.members.size()) candidates = {};  // The list has been edited.
    // If one of its tracks has failed, a member that is a playlist keeps its turn.
    const bool keepsTurn = candidates.latest && picker_.playlist(candidates.latest->member) != nullptr;
    if (keepsTurn && tryTurn(*candidates.latest)) return true;
    while (true) {
      if (candidates.indexes.empty()) candidates = findCandidates(playlist, historyOf(name), search_.failed);
      if (candidates.indexes.empty() || (candidates.startRound && !mayStartRound)) return false;
      const std::size_t index = takeCandidate(playlist, candidates.indexes, randomOf(name));
      candidates.latest = {name, index, playlist.members[index].play, Turn::Kind::first, candidates.startRound};
      if (tryTurn(*candidates.latest)) return true;
      search_.failed.insert(playlist.members[index].play);
    }
  }

  bool tryTurn(const Turn& turn) {
    pick_.turns.push_back(turn);
    if (turn.kind == Turn::Kind::continued ? continueTurnOf(turn.member) : beginTurnOf(turn.member)) return true;
    pick_.turns.pop_back();
    return false;
  }

  /// A bank that nests without end has been reported, and plays what it can.
  [[nodiscard]] bool mayEnter(const std::string& name) const {
    return pick_.turns.size() < kMaxPlaylistDepth && std::ranges::count(pick_.turns, name, &Turn::playlist) == 0;
  }

  /// The join is that of the innermost playlist that advances, and that holds both this track and the one before.
  Pick withJoin() {
    const Turn* joining = nullptr;
    for (const Turn& turn : pick_.turns) {
      const PlaylistDefinition* playlist = picker_.playlist(turn.playlist);
      if (playlist != nullptr && playlist->advance) joining = &turn;
      if (turn.kind != Turn::Kind::continued) break;
    }
    if (joining == nullptr) return pick_;
    const PlaylistDefinition& playlist = *picker_.playlist(joining->playlist);
    pick_.crossfadeMs = playlist.crossfadeMs;
    pick_.gapMs = playlist.minGapMs;
    if (playlist.maxGapMs > playlist.minGapMs)
      pick_.gapMs = randomOf(joining->playlist).between(playlist.minGapMs, playlist.maxGapMs);
    return pick_;
  }

  PlaylistHistory& historyOf(const std::string& name) { return picker_.historyIn(search_.histories, name); }

  Random& randomOf(const std::string& name) {
    Random& random = historyOf(name).random;
    search_.randomsAtStart.try_emplace(name, random);
    search_.hasUnconsumedRandomNumbers = true;
    return random;
  }

  const TrackPicker& picker_;
  TrackSearch& search_;
  Pick pick_;
};

std::optional<Pick> TrackPicker::pick(TrackSearch& search) const { return Walk(*this, search).run(); }

const PlaylistDefinition* TrackPicker::playlist(const std::string& music) const {
  const auto found = bank_.playlists.find(music);
  return found != bank_.playlists.end() ? &found->second : nullptr;
}

PlaylistHistory& TrackPicker::historyIn(ByName<PlaylistHistory>& histories, const std::string& music) const {
  if (const auto copy = histories.find(music); copy != histories.end()) return copy->second;
  const auto own = histories_.find(music);
  return histories[music] = own != histories_.end() ? own->second : PlaylistHistory{Random(seed_, music)};
}

void TrackPicker::consumeRandomNumbers(TrackSearch& search) {
  if (!std::exchange(search.hasUnconsumedRandomNumbers, false)) return;
  for (const auto& [name, atStart] : search.randomsAtStart) {
    historyIn(histories_, name).random = search.histories[name].random;
  }
}

void TrackPicker::markPlayed(const Pick& pick, ByName<PlaylistHistory>& histories) const {
  for (const Turn& turn : pick.turns) {
    const PlaylistDefinition* list = playlist(turn.playlist);
    if (list == nullptr || turn.index >= list->members.size()) return;
    PlaylistHistory& history = historyIn(histories, turn.playlist);
    if (turn.kind == Turn::Kind::repeat) ++history.repeatsOfLast;
    if (turn.kind != Turn::Kind::first) continue;

    if (turn.startsRound) history.playedInRound.clear();
    history.playedInRound.resize(list->members.size());
    history.playedInRound[turn.index] = true;
    history.turnsInRound = turn.startsRound ? 1 : history.turnsInRound + 1;
    history.lastIndex = turn.index;
    history.repeatsOfLast = 0;
    std::vector<std::string>& recent = history.recentMembers;
    recent.push_back(turn.member);
    recent.erase(recent.begin(),
                 recent.end() - std::min<std::ptrdiff_t>(std::max(list->avoidLast, 1), std::ssize(recent)));
  }
}

std::optional<Pick> TrackPicker::find(const std::string& music, const std::string& track) const {
  Pick pick{track};
  std::set<std::string> searched;
  return findPath(music, pick, searched) ? std::optional(std::move(pick)) : std::nullopt;
}

bool TrackPicker::findPath(const std::string& music, Pick& pick, std::set<std::string>& searched) const {
  const PlaylistDefinition* list = playlist(music);
  if (list == nullptr) return music == pick.track;
  if (pick.turns.size() == kMaxPlaylistDepth || !searched.insert(music).second) return false;
  for (std::size_t index = 0; index < list->members.size(); ++index) {
    pick.turns.push_back({music, index, list->members[index].play});
    if (findPath(list->members[index].play, pick, searched)) return true;
    pick.turns.pop_back();
  }
  return false;
}

bool TrackPicker::isStillInBank(const Pick& pick) const {
  return !pick.turns.empty() && std::ranges::all_of(pick.turns, [this](const Turn& turn) {
    const PlaylistDefinition* list = playlist(turn.playlist);
    return list != nullptr && std::ranges::count(list->members, turn.member, &PlaylistMember::play) > 0;
  });
}

bool TrackPicker::advances(const Pick& pick) const {
  return std::ranges::any_of(pick.turns, [this](const Turn& turn) {
    const PlaylistDefinition* list = playlist(turn.playlist);
    return list != nullptr && list->advance;
  });
}

}  // namespace segue
