#include "segue/service/session.hpp"

#include <algorithm>

#include "segue/base/gain.hpp"
#include "segue/service/views.hpp"

namespace segue {
namespace {

/// If the bank is so slow that more pile up, the oldest go ahead without it.
constexpr std::size_t kMaxCallsBeforeBank = 4096;

}  // namespace

Session::Session(std::unique_ptr<Platform> platform, Options options)
    : platform_(std::move(platform)),
      onEvent_(std::move(options.onEvent)),
      onProblem_(std::move(options.onProblem)),
      problems_([this](Problem problem) { onProblem(std::move(problem)); }),
      settings_(options.settings ? nullptr : platform_->settingsStore(), options.settings.value_or(Settings()),
                problems_, [this](EventType type) { onEvent({.type = type, .frame = engineFrame_}); }),
      banks_(std::move(options.bank), platform_->assets(), problems_,
             [this](BankChange change) { onBankChanged(change); }),
      assets_(platform_->assets(), platform_->output(), problems_, options.trackCacheBytes),
      backstage_{.banks = banks_,
                 .assets = assets_,
                 .output = platform_->output(),
                 .problems = problems_,
                 .announce = [this](Event event) { onEvent(std::move(event)); },
                 .nowMicroseconds = [this] { return platform_->nowMicroseconds(); },
                 .seed = options.seed ? *options.seed : platform_->randomSeed()},
      director_(backstage_) {
  const std::lock_guard lock(*platform_);
  platform_->start(*this);
  settings_.load();
  banks_.load();
  reconcile();
  platform_->afterCall();
}

void Session::close() {
  if (std::exchange(closed_, true)) return;
  platform_->stop();
  // There will be no further update, and a save that failed just now should not go unsaid.
  for (const Problem& problem : outbox_.takeProblems()) platform_->log(problem);
}

void Session::direct(std::function<void(Director&)> call) {
  change([&] {
    if (banks_.isSettled()) {
      call(director_);
      return;
    }
    callsBeforeBank_.push_back(std::move(call));
    if (callsBeforeBank_.size() > kMaxCallsBeforeBank) directOldestCall();
  });
}

void Session::directOldestCall() {
  callsBeforeBank_.front()(director_);
  callsBeforeBank_.pop_front();
}

void Session::update() {
  if (closed_) return;
  std::vector<Event> events;
  std::vector<Problem> problems;
  {
    const std::lock_guard lock(*platform_);
    pump();
    platform_->afterCall();
    const Output& output = platform_->output();
    events = outbox_.takeEvents(output.state() == OutputState::running ? output.heardFrame() : kForever);
    problems = outbox_.takeProblems();
  }
  for (const Problem& problem : problems) {
    if (!closed_) onProblem_(problem);
  }
  for (const Event& event : events) {
    if (!closed_) onEvent_(event);
  }
}

bool Session::render(float* interleavedStereo, std::size_t frames) {
  return platform_->render(interleavedStereo, frames);
}

void Session::define(std::string_view json) {
  const ParsedBank fragment = parseFragment(json, banks_.folder());
  change([&] { banks_.define(fragment); });
}

void Session::reload() {
  problems_.forget();
  banks_.load();
  assets_.refreshAll();
}

Status Session::status() const {
  const OutputState output = platform_->output().state();
  if (output == OutputState::missing) return Status::noDevice;
  if (output == OutputState::opening || !banks_.isSettled() || !settings_.isKnown()) return Status::loading;
  return output == OutputState::locked ? Status::waitingForGesture : Status::playing;
}

NowPlaying Session::nowPlaying() const { return viewNowPlaying(director_, backstage_); }

Inspection Session::inspect() const {
  Inspection inspection = viewInspection(director_, backstage_, gains());
  inspection.frame += outbox_.framesBeforeEngine();
  return inspection;
}

void Session::pump() {
  director_.listen();
  engineFrame_ = platform_->output().engine().status().frame;
  reconcile();
  assets_.trimStreams();
}

void Session::onEngineReplaced() {
  outbox_.startNewEngine(std::exchange(engineFrame_, 0));
  assets_.clear();
  director_.onEngineReplaced();
}

void Session::onFileChanged(const std::string& path) {
  problems_.forget();
  if (path == banks_.path()) banks_.load();
  assets_.refresh(path);
}

void Session::onProblem(Problem problem) {
  if (onProblem_) {
    outbox_.add(std::move(problem));
  } else {
    platform_->log(problem);
  }
}

void Session::onEvent(Event event) {
  if (onEvent_) outbox_.add(std::move(event));
}

void Session::onBankChanged(BankChange change) {
  settings_.addBuses(banks_.bank().buses, /*bankIsLoading=*/!banks_.isSettled());
  director_.onBankChanged(change);
  while (banks_.isSettled() && !callsBeforeBank_.empty()) directOldestCall();
}

void Session::reconcile() {
  backstage_.status = status();
  director_.reconcile(gains());
}

Gains Session::gains() const {
  const Settings& settings = settings_.heard();
  const Bank& bank = banks_.bank();
  const bool silent = !settings_.isKnown() || settings.muted || (settings.muteWhenUnfocused && !focused_);
  Gains gains{.master = safeGain(settings.masterVolume),
              .audible = silent ? 0.0F : 1.0F,
              .music = safeGain(settings.musicVolume * bank.musicLevel.value_or(kDefaultMusicLevel)),
              .effects = {safeGain(settings.soundEffectsVolume)},
              .stereoWidth = settings.mono ? 0.0F : 1.0F};
  for (std::size_t bus = 0; bus < bank.buses.size(); ++bus) {
    const auto volume = settings.busVolumes.find(bank.buses[bus]);
    gains.effects[1 + bus] = volume != settings.busVolumes.end() ? safeGain(volume->second) : 1;
  }
  return gains;
}

AudioService openOn(std::unique_ptr<Platform> platform, Options options) {
  return AudioService(std::make_shared<Session>(std::move(platform), std::move(options)));
}

}  // namespace segue
