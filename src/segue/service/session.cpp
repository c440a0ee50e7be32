#include "segue/service/session.hpp"

#include <algorithm>

#include "segue/base/gain.hpp"
#include "segue/service/open_on.hpp"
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
      loads_(*platform_),
      banks_(std::move(options.bank), loads_, platform_->assets(), problems_, *this),
      assets_(loads_, *platform_, problems_, {options.trackCacheBytes, options.soundCacheBytes}),
      seed_(options.seed ? *options.seed : platform_->randomSeed()),
      players_(platform_->output(), problems_, std::bind_front(&Session::onEvent, this)),
      sounds_(banks_, assets_, buses_, *platform_, problems_, status_, std::bind_front(&Session::onEvent, this), seed_),
      director_(banks_, assets_, buses_, players_, sounds_, problems_, seed_),
      preloader_(banks_, assets_, loads_, [this](Event event) {
        event.frame = engineFrame_;
        onEvent(std::move(event));
      }) {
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

void Session::runWhenBankIsLoaded(std::function<void(Director&)> call) {
  runAndReconcile([&] {
    if (banks_.isSettled()) {
      call(director_);
      return;
    }
    callsBeforeBank_.push_back(std::move(call));
    if (callsBeforeBank_.size() > kMaxCallsBeforeBank) runOldestWaitingCall();
  });
}

void Session::runOldestWaitingCall() {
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
  runAndReconcile([&] { banks_.define(fragment); });
}

void Session::restoreState(std::string_view text) {
  Result<SavedState> read = readState(text);
  if (!read)
    return runAndReconcile([&] { problems_.report({Severity::error, read.failure().cause, ProblemCode::badCall}); });
  const auto state = std::make_shared<const SavedState>(std::move(*read));
  runAndReconcile([&] { stateToRestore_ = state; });
  runWhenBankIsLoaded([this, state](Director& director) {
    director.restore(*state);
    stateToRestore_.reset();
  });
}

// A game that saves again before the bank has come must not lose what it has just restored.
std::string Session::saveState() const {
  if (stateToRestore_) return writeState(*stateToRestore_);
  return writeState(
      director_.save([this](const PlayerRecord& record) { return placeAtSpeakers(record, platform_->output()); }));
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

NowPlaying Session::nowPlaying(std::string_view channel) {
  NowPlaying view;
  if (banks_.require(NameKind::channel, channel)) {
    view = viewNowPlaying(director_, *director_.findChannel(channel), banks_.bank(), platform_->output());
  }
  if (view.state == MusicState::silent && !banks_.hasFile())
    view.state = banks_.isLoading() ? MusicState::loading : MusicState::failed;
  return view;
}

Inspection Session::inspect() const {
  Output& output = platform_->output();
  Inspection inspection = viewMix(players_, buses_, director_.mixes(), banks_.bank(), gains(), output);
  addRules(director_, buses_, banks_.bank(), output, inspection);
  inspection.stingers = sounds_.waitingStingers();
  inspection.frame += outbox_.framesBeforeEngine();
  inspection.trackBytes = assets_.trackBytes();
  inspection.soundBytes = assets_.soundBytes();
  inspection.bankRevision = banks_.revision();
  return inspection;
}

void Session::pump() {
  director_.readReports(platform_->output().engine());
  engineFrame_ = platform_->output().engine().status().frame.count();
  reconcile();
  assets_.trimOnDemand();
}

void Session::onEngineReplaced() {
  outbox_.startNewEngine(std::exchange(engineFrame_, 0));
  assets_.clear();
  director_.onEngineReplaced();
  preloader_.findFilesAgain();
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

void Session::onBankLoaded(bool isAccepted) {
  settings_.addBuses(banks_.bank().buses, /*bankIsLoading=*/false);
  buses_.add(banks_.bank().buses);
  director_.onBankLoaded(isAccepted);
  preloader_.findFilesAgain();
  while (!callsBeforeBank_.empty()) runOldestWaitingCall();
}

void Session::onDefined(const Bank& fragment) {
  settings_.addBuses(banks_.bank().buses, /*bankIsLoading=*/!banks_.isSettled());
  buses_.add(banks_.bank().buses);
  director_.onDefined(fragment);
  preloader_.onDefined(fragment);
}

void Session::reconcile() {
  status_ = status();
  director_.reconcile(platform_->output().engine(), gains(), /*mayStart=*/status_ == Status::playing);
  preloader_.reconcile();
  assets_.cancelUnwanted();
  loads_.startWhatIsDue();
}

Gains Session::gains() const {
  const Settings& settings = settings_.heard();
  const bool silent = !settings_.isKnown() || settings.muted || (settings.muteWhenUnfocused && !focused_);
  return {.master = safeGain(settings.masterVolume),
          .audible = silent ? 0.0F : 1.0F,
          .stereoWidth = settings.mono ? 0.0F : 1.0F,
          .buses = buses_.gains(settings, banks_.bank().musicLevel.value_or(kDefaultMusicLevel))};
}

AudioService openOn(std::unique_ptr<Platform> platform, Options options) {
  return AudioService(std::make_shared<Session>(std::move(platform), std::move(options)));
}

}  // namespace segue
