#include "demo/audio/soundtrack.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>

namespace demo {
namespace {

constexpr std::size_t kMostNotices = 50;

}  // namespace

void Soundtrack::open(BankSource bank) {
  service_ = {};  // First, because the device has room for only one.
  firstBank_.reset();
  link_ = {};
  notices_.clear();
  bankPath_ = bank.path;
  const auto countStart = [this](const segue::Event& event) {
    if (event.type == segue::EventType::trackStarted) ++starts_[event.track];
    if (event.type == segue::EventType::soundStarted) ++starts_[event.sound];
  };
  service_ = segue::open({.bank = std::move(bank.path),
                          .game = "embersong",
                          .read = std::move(bank.read),
                          .onEvent = countStart,
                          .onProblem = [this](const segue::Problem& problem) { note(problem); }});
}

void Soundtrack::update(const Game& game, const Happenings& happenings, bool buttonPressed, float seconds) {
  if (firstBank_ && --updatesUntilOpen_ == 0) open(*firstBank_);
  for (Notice& notice : notices_) notice.ageSeconds += seconds;
  link_.follow(game, buttonPressed, service_);
  playEffects(happenings, inspection_.soundNames, service_);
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

float Soundtrack::pulse() const {
  if (playing_.bpm <= 0 || status() != segue::Status::playing) return 0;
  return static_cast<float>(std::pow(1 - (playing_.beat - std::floor(playing_.beat)), 3));
}

void Soundtrack::note(const segue::Problem& problem) {
  std::fprintf(stderr, "segue: %s\n", problem.message.c_str());
  if (notices_.size() == kMostNotices) notices_.erase(notices_.begin());
  notices_.push_back({problem});
}

}  // namespace demo
