#include "demo/audio/soundtrack.hpp"

#include <algorithm>
#include <cstdio>
#include <utility>

#include "demo/audio/commentary.hpp"
#include "demo/audio/effects.hpp"

namespace demo {
namespace {

constexpr std::size_t kMostProblems = 50;

}  // namespace

void Soundtrack::drop(std::vector<DroppedFile> files) {
  DroppedFiles dropped = dropped_.value_or(DroppedFiles());
  if (status() != segue::Status::loading && inspection_.bankRevision == 0) dropped.forgetBank();
  const std::optional<BankSource> bank = dropped.add(std::move(files));
  if (!bank) return notices_->post("That is neither a bank nor an Ogg, Opus, WAV, FLAC, MP3 or module file.", false);
  dropped_ = std::move(dropped);
  wantsOwnBank_ = false;
  open(*bank);
  notices_->post("Now using your files. Inspect can bring back the game's own music.", false);
}

void Soundtrack::restoreOwnBank() {
  dropped_.reset();
  wantsOwnBank_ = true;
}

void Soundtrack::open(BankSource bank) {
  const segue::Settings heard = service_.settings();
  service_ = {};  // First, because the device has room for only one.
  link_ = {};
  nextFights_ = {};
  inspection_ = {};
  problems_.clear();
  events_ = {};
  notices_->clear();
  bankPath_ = bank.path;
  service_ = segue::open({.bank = std::move(bank.path),
                          .game = "embersong",
                          .read = std::move(bank.read),
                          .onEvent = [this](const segue::Event& event) { note(event); },
                          .onProblem = [this](const segue::Problem& problem) { note(problem); }});
  settingsEdit_.carryOver(heard);
}

void Soundtrack::update(Game& game, const Happenings& happenings, Shape shape, bool buttonPressed, float seconds) {
  if (std::exchange(wantsOwnBank_, false)) open(ownBank_);
  settingsEdit_.wait(seconds);
  link_.follow(game, buttonPressed, service_);
  nextFights_.preload(game, inspection_.musicNames, service_);
  playEffects(happenings, game, shape, inspection_.soundNames, service_);
  newMarkers_.clear();
  service_.update();
  playing_ = service_.nowPlaying();
  inspection_ = service_.inspect();
}

std::vector<segue::LayerView> Soundtrack::stems() const {
  const auto found = std::ranges::find_if(inspection_.tracks, [this](const segue::TrackView& view) {
    return view.track == playing_.track && view.state != segue::TrackState::fadingOut;
  });
  return found == inspection_.tracks.end() ? std::vector<segue::LayerView>{} : found->layers;
}

float Soundtrack::pulse() const { return pulseOf(status(), playing_); }

void Soundtrack::note(const segue::Event& event) {
  events_.note(event);
  if (event.type == segue::EventType::marker) newMarkers_.push_back(event);
  if (event.type == segue::EventType::trackStarted) ++starts_[event.track];
  if (event.type == segue::EventType::soundStarted) ++starts_[event.sound];
  if (event.type == segue::EventType::settingsSaved) settingsEdit_.onSaved();
}

void Soundtrack::note(const segue::Problem& problem) {
  // The game can be played while its effects load, and a player who misses one need not be told.
  if (problem.code == segue::ProblemCode::notLoaded) return;
  std::fprintf(stderr, "segue: %s\n", problem.message.c_str());
  if (problems_.size() == kMostProblems) problems_.erase(problems_.begin());
  problems_.push_back(problem.message);
  notices_->post(plainWordsFor(problem, bankPath_) + " Inspect has the details.",
                 problem.severity == segue::Severity::error);
  if (isFailedSave(problem)) settingsEdit_.onFailed();
}

}  // namespace demo
