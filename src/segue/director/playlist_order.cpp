#include "segue/director/playlist_order.hpp"

#include <algorithm>
#include <functional>
#include <span>

namespace segue {
namespace {

using Candidates = TrackSearch::Candidates;

Candidates thoseThat(const std::function<bool(std::size_t index)>& mayComeNext, const PlaylistDefinition& playlist,
                     const std::set<std::string>& failed) {
  Candidates candidates{.memberCount = playlist.members.size()};
  for (std::size_t index = 0; index < playlist.members.size(); ++index) {
    if (mayComeNext(index) && !failed.contains(playlist.members[index].play)) candidates.indexes.push_back(index);
  }
  return candidates;
}

bool isAmongLast(std::size_t count, const PlaylistHistory& history, const PlaylistMember& member) {
  const std::span recent(history.recentMembers);
  return std::ranges::count(recent.last(std::min(count, recent.size())), member.play) > 0;
}

}  // namespace

Candidates findCandidates(const PlaylistDefinition& playlist, PlaylistHistory& history,
                          const std::set<std::string>& failed) {
  const bool isSequence = playlist.order == PlaylistOrder::sequence;
  Candidates candidates;
  if (playlist.order != PlaylistOrder::random) {
    history.playedInRound.resize(playlist.members.size());
    const auto awaitsTurn = [&](std::size_t index) {
      if (isSequence) return !history.lastIndex || index > *history.lastIndex;
      return !history.playedInRound[index] && !isAmongLast(1, history, playlist.members[index]);
    };
    candidates = thoseThat(awaitsTurn, playlist, failed);
    if (!candidates.indexes.empty()) return candidates;
  }
  // It avoids as many of the latest as leaves something to play.
  std::size_t avoided = playlist.order == PlaylistOrder::random ? static_cast<std::size_t>(playlist.avoidLast) : 1;
  avoided = isSequence ? 0 : std::min(avoided, history.recentMembers.size());
  do {
    const auto isFresh = [&](std::size_t index) { return !isAmongLast(avoided, history, playlist.members[index]); };
    candidates = thoseThat(isFresh, playlist, failed);
  } while (candidates.indexes.empty() && avoided-- > 0);
  candidates.startRound = playlist.order != PlaylistOrder::random || history.turnsInRound >= playlist.members.size();
  return candidates;
}

std::size_t takeCandidate(const PlaylistDefinition& playlist, std::vector<std::size_t>& indexes, Random& random) {
  auto chosen = indexes.begin();
  if (playlist.order == PlaylistOrder::shuffle) chosen += static_cast<std::ptrdiff_t>(random.below(indexes.size()));
  if (playlist.order == PlaylistOrder::random) {
    double weightLeft = 0;
    for (const std::size_t index : indexes) weightLeft += playlist.members[index].weight;
    weightLeft *= random.between(0, 1);
    for (; chosen + 1 != indexes.end() && weightLeft >= playlist.members[*chosen].weight; ++chosen) {
      weightLeft -= playlist.members[*chosen].weight;
    }
  }
  const std::size_t index = *chosen;
  indexes.erase(chosen);
  return index;
}

}  // namespace segue
