#include "tool/check/moment_check.hpp"

#include <algorithm>
#include <utility>

#include "segue/bank/bank_names.hpp"
#include "segue/bank/condition.hpp"
#include "segue/bank/nesting.hpp"
#include "segue/base/suggestions.hpp"
#include "segue/base/text.hpp"
#include "tool/check/music_use.hpp"

namespace segue::tool {
namespace {

constexpr std::size_t kMaxListedTracks = 5;

/// A transition's `from` or its `to`.
using Side = NameFilter TransitionRule::*;

Side otherThan(Side side) { return side == &TransitionRule::from ? &TransitionRule::to : &TransitionRule::from; }

bool lacks(const TrackFigures& track, At at) {
  if (at == At::marker) return track.markers.empty();
  return (at == At::beat || at == At::bar) && track.layout.grid.framesPerBeat <= 0;
}

std::string keyNeededFor(At at) { return at == At::marker ? R"("markers")" : R"("bpm")"; }

std::string describeAt(At at) { return R"("at": )" + inQuotes(kAtNames[static_cast<std::size_t>(at)]); }

/// Empty if the track can start there.
std::string whyCannotEnter(const TrackFigures& track, const std::string& enter) {
  const auto marker = std::ranges::find(track.markers, enter, &Marker::name);
  const std::optional<FilePoint> point = parseFilePoint(enter);
  std::optional<FileFrames> frame = point ? frameOf(*point, track.layout) : std::nullopt;
  if (marker != track.markers.end()) frame = marker->frame;
  if (frame) return *frame < track.layout.length ? "" : "that is past the end";
  if (point) return R"(beats and bars need a "bpm")";
  std::vector<std::string_view> known{kSamePosition};
  for (const Marker& each : track.markers) known.emplace_back(each.name);
  return "there is no such marker" + suggestName(enter, known);
}

std::string listOf(const std::vector<std::string>& names) {
  std::string list;
  for (std::size_t index = 0; index < std::min(names.size(), kMaxListedTracks); ++index) {
    if (index > 0) list += index + 1 < names.size() ? ", " : " and ";
    list += inQuotes(names[index]);
  }
  if (names.size() > kMaxListedTracks) list += " and " + std::to_string(names.size() - kMaxListedTracks) + " more";
  return list;
}

bool isOnlySilence(const NameFilter& names) { return names == std::vector<std::string>{""}; }

/// The keys that need a track on a side where the transition has none, as sentences.
std::vector<std::string> keysLostOnSilence(const TransitionRule& rule) {
  std::vector<std::string> causes;
  if (isOnlySilence(rule.from)) {
    if (const At at = rule.transition.at.value_or(At::now); at != At::now)
      causes.push_back(describeAt(at) + " does not wait, since it only leaves silence");
    if (rule.transition.enter == kSamePosition)
      causes.emplace_back(R"("samePosition" has no effect, since it only leaves silence)");
  }
  if (isOnlySilence(rule.to) && rule.transition.enter)
    causes.emplace_back(R"("enter" has no effect, since it only leads to silence)");
  return causes;
}

class TransitionCheck {
 public:
  TransitionCheck(const Bank& bank, const std::vector<TrackFigures>& tracks, const std::string& channel)
      : bank_(bank), tracks_(tracks), transitions_(bank.channels.find(channel)->second.transitions) {
    const std::deque<Rule>& rules = bank.channels.find(channel)->second.rules;
    if (channel.empty()) music_ = musicLeftToCode(bank);
    for (const Rule& rule : rules) {
      if (rule.stop || !rule.play.empty()) music_.insert(rule.play);
    }
  }

  /// What is wrong with the transition, as sentences.
  [[nodiscard]] std::vector<std::string> run(std::size_t index) const {
    const Transition& transition = transitions_[index].transition;
    std::vector<std::string> causes = keysLostOnSilence(transitions_[index]);
    if (const At at = transition.at.value_or(At::now); at != At::now && at != At::end) {
      const auto whyCannotWait = [at](const TrackFigures& track) {
        return lacks(track, at) ? "for want of " + keyNeededFor(at) : "";
      };
      for (const auto& [why, names] : findFaults(index, &TransitionRule::from, whyCannotWait)) {
        causes.push_back(describeAt(at) + " does not wait when it leaves " + listOf(names) + ", " + why);
      }
    }
    if (const std::string enter = transition.enter.value_or(""); !enter.empty() && enter != kSamePosition) {
      const auto whyNot = [&](const TrackFigures& track) { return whyCannotEnter(track, enter); };
      for (const auto& [why, names] : findFaults(index, &TransitionRule::to, whyNot)) {
        causes.push_back("it cannot enter " + listOf(names) + " at " + inQuotes(enter) + ": " + why);
      }
    }
    return causes;
  }

 private:
  /// The tracks on one side of a transition, by what is wrong with them.
  template <typename Judge>
  [[nodiscard]] ByName<std::vector<std::string>> findFaults(std::size_t index, Side side, const Judge& whyNot) const {
    const TransitionRule& rule = transitions_[index];
    Names names;
    for (const std::string& music : namesOn(rule, side)) {
      if (!canApplyTo(music, index, side)) continue;
      for (const std::string_view each : namesWithin(bank_, music)) names.emplace(each);
    }
    ByName<std::vector<std::string>> faults;
    for (const TrackFigures& track : tracks_) {
      if (names.contains(track.name)) faults[whyNot(track)].push_back(track.name);
    }
    // Where only the other side is named, the game may never make this change with the tracks that it does not suit.
    const bool suitsSome = faults.erase("") > 0;
    if (suitsSome && !(rule.*side) && rule.*otherThan(side)) faults.clear();
    return faults;
  }

  [[nodiscard]] std::vector<std::string> namesOn(const TransitionRule& rule, Side side) const {
    return rule.*side ? *(rule.*side) : std::vector(music_.begin(), music_.end());
  }

  /// Whether earlier transitions leave this one any change that has `music` on that side.
  [[nodiscard]] bool canApplyTo(const std::string& music, std::size_t index, Side side) const {
    const TransitionRule& rule = transitions_[index];
    Names taken;
    for (std::size_t earlier = 0; earlier < index; ++earlier) {
      if (!admits(transitions_[earlier].*side, music)) continue;
      const NameFilter& others = transitions_[earlier].*otherThan(side);
      if (!others) return false;
      taken.insert(others->begin(), others->end());
    }
    // The game may ask for music that no rule plays, but a change is never from music to itself.
    if (taken.empty()) return rule.*side || rule.*otherThan(side) != std::vector{music};
    return std::ranges::any_of(namesOn(rule, otherThan(side)),
                               [&](const std::string& other) { return other != music && !taken.contains(other); });
  }

  const Bank& bank_;
  const std::vector<TrackFigures>& tracks_;
  const std::deque<TransitionRule>& transitions_;
  Names music_;  ///< What the channel is known to play, where the empty name is silence.
};

void checkStingers(const Bank& bank, const std::vector<TrackFigures>& tracks, Findings& findings) {
  // A file that could not be read may have had a tempo or cue points.
  if (tracks.size() < bank.tracks.size()) return;
  for (const auto& [name, sound] : bank.sounds) {
    const At at = sound.at;
    if (at == At::now || at == At::end) continue;
    if (!std::ranges::all_of(tracks, [at](const TrackFigures& track) { return lacks(track, at); })) continue;
    findings.warn(placeOfMember("sounds", name),
                  describeAt(at) + " does not wait, since no track has " + keyNeededFor(at));
  }
}

}  // namespace

void checkMoments(const Bank& bank, const std::vector<TrackFigures>& tracks, Findings& findings) {
  for (const auto& [name, channel] : bank.channels) {
    const TransitionCheck check(bank, tracks, name);
    for (std::size_t index = 0; index < channel.transitions.size(); ++index) {
      const std::string place = placeOfItem(placeInChannel(name, "transitions"), index);
      for (const std::string& cause : check.run(index)) findings.warn(place, cause);
    }
  }
  checkStingers(bank, tracks, findings);
}

}  // namespace segue::tool
