#include "demo/audio/commentary.hpp"

#include <algorithm>
#include <cmath>

#include "demo/ui/wording.hpp"

namespace demo {
namespace {

std::string headlineOf(segue::Status status, const segue::NowPlaying& playing) {
  switch (status) {
    case segue::Status::loading:
      return "Tuning up";
    case segue::Status::waitingForGesture:
      return "Click or tap for sound";
    case segue::Status::noDevice:
      return "No sound device";
    case segue::Status::playing:
      break;
  }
  return playing.track.empty() ? "Silence" : titleOf(playing.track);
}

/// The state is also `loading` while a track plays on and the next one loads.
bool isOutOfData(const segue::NowPlaying& playing) {
  return playing.state == segue::MusicState::loading && playing.pendingTrack.empty();
}

std::string whySilent(const segue::NowPlaying& playing, const segue::Inspection& inspection) {
  constexpr std::string_view kPlay = "play ";
  const bool hasFailed = playing.state == segue::MusicState::failed;
  if (inspection.overridden) return hasFailed ? "That music could not be played" : "The game asks for no music here";
  const auto winner = std::ranges::find(inspection.rules, segue::Verdict::won, &segue::RuleView::verdict);
  if (winner == inspection.rules.end()) return "No rule matches here";
  if (!winner->action.starts_with(kPlay)) return "The rules ask for no music here";
  const std::string music = winner->action.substr(kPlay.size());
  return titleOf(music.substr(0, music.find(", sound "))) + " could not be played";
}

std::string whyOf(segue::Status status, const segue::NowPlaying& playing, const segue::Inspection& inspection) {
  if (inspection.bankRevision == 0) {
    return status == segue::Status::loading ? "Loading the bank" : "The bank is broken or missing";
  }
  if (!playing.pendingTrack.empty()) {
    const bool loaded = std::ranges::count(inspection.tracks, playing.pendingTrack, &segue::TrackView::track) > 0;
    const bool loading = !loaded && (status == segue::Status::playing || status == segue::Status::loading);
    return (loading ? "Loading " : "Next: ") + titleOf(playing.pendingTrack);
  }
  if (playing.paused) return playing.heldTrack.empty() ? "Paused" : "Paused, holding " + titleOf(playing.heldTrack);
  if (playing.track.empty()) return whySilent(playing, inspection);
  if (isOutOfData(playing)) return "Waiting for more of it to arrive";
  if (playing.chosenBy == segue::ChosenBy::call) return "Asked for by name";
  if (!playing.rule) return "Carrying on";
  return "Rule " + std::to_string(*playing.rule) + ": " + (playing.reason.empty() ? "always" : playing.reason);
}

/// Reading and saving settings share a code, so only the words tell them apart.
bool mentions(const segue::Problem& problem, std::string_view words) {
  return problem.message.find(words) != std::string::npos;
}

}  // namespace

Commentary commentOn(segue::Status status, const segue::NowPlaying& playing, const segue::Inspection& inspection) {
  return {headlineOf(status, playing), whyOf(status, playing, inspection)};
}

float pulseOf(segue::Status status, const segue::NowPlaying& playing) {
  if (playing.bpm <= 0 || status != segue::Status::playing || isOutOfData(playing)) return 0;
  return static_cast<float>(std::pow(1 - (playing.beat - std::floor(playing.beat)), 3));
}

bool isFailedSave(const segue::Problem& problem) {
  return problem.code == segue::ProblemCode::settings &&
         (mentions(problem, "could not be saved") || mentions(problem, "settings are not kept"));
}

std::string plainWordsFor(const segue::Problem& problem, const std::string& bankPath) {
  const bool error = problem.severity == segue::Severity::error;
  if (isFailedSave(problem)) return "Your settings could not be saved.";
  if (problem.code == segue::ProblemCode::settings) return "Your saved settings could not all be read.";
  if (problem.code == segue::ProblemCode::network) return "The connection is poor, so some sound may be late.";
  if (problem.code == segue::ProblemCode::output && error) return "The game cannot make any sound here.";
  if (problem.code == segue::ProblemCode::badBank || fileNameOf(problem.path) == fileNameOf(bankPath)) {
    return error ? "The music's bank is broken or missing." : "The music's bank may have a mistake.";
  }
  return error ? "Some of the music or sound could not be played." : "The sound may not be at its best.";
}

}  // namespace demo
