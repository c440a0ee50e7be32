#include "tool/check/playlist_check.hpp"

#include <algorithm>

#include "segue/bank/bank_names.hpp"
#include "segue/bank/nesting.hpp"
#include "segue/base/text.hpp"
#include "tool/check/music_use.hpp"
#include "tool/io/wording.hpp"

namespace segue::tool {
namespace {

/// A share that is over its limit by less than this could not be heard to be.
constexpr double kShareTolerance = 0.005;

std::string asPercent(double share) { return withDecimals(100 * share, 0) + '%'; }

void checkShuffle(const PlaylistDefinition& playlist, const std::string& place, Findings& findings) {
  ByName<std::size_t> counts;
  for (const PlaylistMember& member : playlist.members) ++counts[member.play];
  for (const auto& [name, count] : counts) {
    if (count == 1) continue;
    findings.warn(place, inQuotes(name) + " is listed " + countOf(count, "time") +
                             ", but a shuffle never plays it twice in a row; for that share write "
                             R"("order": "random", "avoidLast": 0 and {"play": )" +
                             inQuotes(name) + R"(, "weight": )" + std::to_string(count) + '}');
  }
}

void checkWeights(const PlaylistDefinition& playlist, const std::string& place, Findings& findings) {
  ByName<double> weights;
  double total = 0;
  for (const PlaylistMember& member : playlist.members) {
    weights[member.play] += member.weight;
    total += member.weight;
  }
  // A member waits for `avoidLast` others, or for all of them if there are fewer.
  const std::size_t period = std::min(static_cast<std::size_t>(playlist.avoidLast) + 1, weights.size());
  for (const auto& [name, weight] : weights) {
    const double largestShare = 1 / static_cast<double>(period);
    if (weight / total <= largestShare + kShareTolerance) continue;
    findings.warn(place, inQuotes(name) + " has " + asPercent(weight / total) + R"( of the weight, but "avoidLast": )" +
                             std::to_string(playlist.avoidLast) + " gives it at most " + asPercent(largestShare) +
                             R"( of the turns; write "avoidLast": 0)");
  }
}

void checkRepeats(const PlaylistDefinition& playlist, const std::string& place, Findings& findings) {
  for (const PlaylistMember& member : playlist.members) {
    if (member.repeat == 1) continue;
    findings.warn(place, R"(the "repeat" of )" + inQuotes(member.play) +
                             R"( has no effect without "advance": true, here or in a playlist that holds this one)");
  }
}

/// Whether the transition names nothing but the playlist's own songs, none of which a rule plays by itself.
bool liesWithin(const Bank& bank, const std::string& playlist, const Names& within, const Names& playedByRules,
                const TransitionRule& rule) {
  const auto isSong = [&](const std::string& name) {
    return name != playlist && within.contains(name) && !playedByRules.contains(name);
  };
  const auto namesOnlySongs = [&](const NameFilter& side) {
    return side && !side->empty() && std::ranges::all_of(*side, isSong);
  };
  // In a bank with no rules, a transition from one song to anything is most likely for playMusic.
  const auto mayBeOtherSide = [&](const NameFilter& side) {
    return namesOnlySongs(side) || (side ? *side == std::vector{playlist} : countRules(bank) > 0);
  };
  return (namesOnlySongs(rule.from) && mayBeOtherSide(rule.to)) ||
         (namesOnlySongs(rule.to) && mayBeOtherSide(rule.from));
}

void checkTransitionsWithin(const Bank& bank, const ByName<Names>& advancing, const std::string& channelName,
                            Findings& findings) {
  const ChannelDefinition& channel = bank.channels.find(channelName)->second;
  Names playedByRules;
  for (const Rule& rule : channel.rules) playedByRules.insert(rule.play);
  for (std::size_t index = 0; index < channel.transitions.size(); ++index) {
    const TransitionRule& rule = channel.transitions[index];
    for (const auto& [name, within] : advancing) {
      const PlaylistDefinition& playlist = bank.playlists.find(name)->second;
      // One from a playlist to itself applies to `skip`, which is what is meant if the playlist has a join of its own.
      const bool isForSkip = rule.from == std::vector{name} && rule.to == rule.from;
      const bool hasJoin = playlist.crossfadeMs > 0 || playlist.maxGapMs > 0;
      if (isForSkip ? hasJoin : !liesWithin(bank, name, within, playedByRules, rule)) continue;
      findings.warn(placeOfItem(placeInChannel(channelName, "transitions"), index),
                    std::string("it applies only to ") + (isForSkip ? "skip" : "playMusic") + ", and not as " +
                        inQuotes(name) + R"( advances from song to song; give that playlist "crossfadeMs" or "gapMs")");
      break;
    }
  }
}

}  // namespace

void checkPlaylists(const Bank& bank, Findings& findings) {
  ByName<Names> advancing;  // All that lies within each, itself included.
  for (const auto& [name, playlist] : bank.playlists) {
    if (!playlist.advance) continue;
    for (const std::string_view each : namesWithin(bank, name)) advancing[name].emplace(each);
  }
  for (const auto& entry : bank.playlists) {
    const PlaylistDefinition& playlist = entry.second;
    const std::string place = placeOfMember("playlists", entry.first);
    if (playlist.members.empty()) findings.warn(place, "it has no tracks");
    if (playlist.order == PlaylistOrder::shuffle) checkShuffle(playlist, place, findings);
    if (playlist.order == PlaylistOrder::random) checkWeights(playlist, place, findings);
    const auto holdsIt = [&](const auto& outer) { return outer.second.contains(entry.first); };
    if (std::ranges::none_of(advancing, holdsIt)) checkRepeats(playlist, place, findings);
  }
  for (const auto& [name, channel] : bank.channels) checkTransitionsWithin(bank, advancing, name, findings);
}

}  // namespace segue::tool
