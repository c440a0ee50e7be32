#include "segue/director/director.hpp"

#include <utility>

#include "segue/bank/condition.hpp"
#include "segue/director/transitions.hpp"
#include "segue/engine/ramp.hpp"

namespace segue {
namespace {

constexpr const char* kScreenFact = "screen";

}  // namespace

Director::Director(Backstage& backstage)
    : backstage_(backstage),
      picker_(backstage.banks.bank(), backstage.seed),
      songs_(backstage),
      game_(ChannelSlot::game, backstage, songs_, picker_),
      pause_(ChannelSlot::pause, backstage, songs_, picker_),
      sounds_(backstage) {}

void Director::onScreenChanged(const std::string& screen, Facts facts) {
  screen_ = screen;
  facts_ = std::move(facts);
  std::erase_if(facts_, [](const auto& fact) { return fact.second.isNull(); });
  facts_[kScreenFact] = screen;
  hasFacts_ = true;

  if (override_ == Override::forScreen) {
    override_ = Override::none;
    ruleMusic_.reset();  // If no rule matches here, it is the call's music that carries on.
  }
  if (paused_ && override_ == Override::none) {
    game_.drop();
    ruleMusic_.reset();
  }
  sounds_.onScreenChanged(paused_);
  resume();
  backstage_.assets.allowRetries();
  winner_ = backstage_.banks.rules().findWinner(facts_);
  followRule(/*respectsMinPlay=*/false);
  followRuleSound(/*newlyWins=*/true);
}

void Director::setFacts(const Facts& facts) {
  for (const auto& [name, value] : facts) {
    if (name == kScreenFact) {
      backstage_.problems.reportOnce(Severity::warning, "setFacts ignores \"screen\"; call onScreenChanged");
    } else if (value.isNull()) {
      facts_.erase(name);
    } else {
      facts_[name] = value;
    }
  }
  hasFacts_ = true;
  const std::optional<int> winner = backstage_.banks.rules().findWinner(facts_);
  if (std::exchange(winner_, winner) == winner) return;
  followRule(/*respectsMinPlay=*/true);
  followRuleSound(/*newlyWins=*/true);
}

const Rule* Director::rule() const {
  return winner_ ? &backstage_.banks.bank().rules[static_cast<std::size_t>(*winner_)] : nullptr;
}

/// Nothing if the music is to carry on.
std::optional<MusicRequest> Director::ruleRequest() const {
  const Rule* winner = rule();
  if (winner == nullptr) return std::nullopt;
  if (!winner->stop && (winner->play.empty() || !backstage_.banks.require(NameKind::music, winner->play))) {
    return std::nullopt;
  }
  return MusicRequest{.music = winner->stop ? "" : winner->play,
                      .origin = {ChosenBy::rule, winner_, describe(winner->when), winner->minPlayMs}};
}

void Director::followRule(bool respectsMinPlay) {
  std::optional<MusicRequest> request = ruleRequest();
  if (!request) return;
  ruleMusic_ = request;
  request->respectsMinPlay = respectsMinPlay;
  if (!isOverridden()) game_.request(std::move(*request));
}

void Director::followRuleSound(bool newlyWins) {
  sounds_.setRuleSound(rule() != nullptr ? rule()->sound : "", newlyWins);
}

void Director::pause() {
  if (!std::exchange(paused_, true)) requestPauseMusic();
}

void Director::requestPauseMusic() {
  const std::string music = backstage_.banks.bank().pauseMusic.value_or("");
  if (!music.empty() && !backstage_.banks.require(NameKind::music, music)) return;
  pause_.request({.music = music,
                  .origin = {.chosenBy = ChosenBy::pause},
                  .transition = {.at = At::now, .fadeMs = kHoldFadeMs, .delayMs = 0, .via = ""}});
}

void Director::resume() {
  if (std::exchange(paused_, false)) pause_.drop();
}

void Director::onButtonPressed() {
  const auto& buttons = backstage_.banks.bank().buttons;
  if (buttons && !buttons->sound.empty() && admits(buttons->screens, screen_)) sounds_.play(buttons->sound, {});
}

void Director::playMusic(const std::string& music, const MusicOptions& options) {
  if (!backstage_.banks.require(NameKind::music, music)) return;
  override_ = options.acrossScreens ? Override::acrossScreens : Override::forScreen;
  game_.request({.music = music,
                 .origin = {.chosenBy = ChosenBy::call},
                 .once = options.once,
                 .restart = options.restart,
                 .transition = options.transition});
}

void Director::stopMusic(const Transition& transition) {
  override_ = Override::forScreen;
  game_.request({.transition = transition});
}

void Director::releaseMusic(const Transition& transition) {
  if (std::exchange(override_, Override::none) == Override::none || !ruleMusic_) return;
  MusicRequest request = *ruleMusic_;
  request.transition = transition;
  game_.request(std::move(request));
}

void Director::onBankChanged(BankChange change) {
  soundsNeedLoading_ = true;
  winner_ = hasFacts_ ? backstage_.banks.rules().findWinner(facts_) : std::nullopt;
  followRuleSound(/*newlyWins=*/false);

  // `define` interrupts nothing, unless it brings a rule that asks for other music.
  const std::optional<MusicRequest> request = ruleRequest();
  if (change == BankChange::defined && request && ruleMusic_ && request->music == ruleMusic_->music) {
    ruleMusic_ = request;
    if (!isOverridden()) game_.setOrigin(request->origin);
  } else {
    followRule(/*respectsMinPlay=*/true);
  }
  if (change != BankChange::loaded) return;
  if (paused_) requestPauseMusic();
  refresh();
}

void Director::refresh() {
  game_.refresh();
  pause_.refresh();
}

void Director::onEngineReplaced() {
  songs_.closeAll();
  sounds_.onEngineReplaced();
  soundsNeedLoading_ = true;
  sentPlan_ = {.number = sentPlan_.number, .gains = {}};
}

void Director::listen() {
  EngineLink& engine = backstage_.output.engine();
  while (const std::optional<Report> event = engine.pollReport()) {
    if (event->what == ReportKind::voiceStarted || event->what == ReportKind::voiceEnded) {
      sounds_.observe(*event);
      continue;
    }
    game_.observe(*event);
    pause_.observe(*event);
    songs_.observe(*event);
  }
  songs_.observe(engine.status());
}

void Director::reconcile(const Gains& gains) {
  const bool filesChanged = backstage_.assets.takeChanges();
  if (filesChanged) refresh();

  Plan plan{.number = sentPlan_.number, .paused = paused_, .gains = gains};
  game_.reconcile(facts_, plan);
  if (game_.hasPlayedOnce()) {
    override_ = Override::none;
    game_.request(ruleMusic_.value_or(MusicRequest()));
    game_.reconcile(facts_, plan);
  }
  pause_.reconcile(facts_, plan);
  plan.newestSong = songs_.newestSong();
  if (plan != sentPlan_) {
    ++plan.number;
    sentPlan_ = plan;
    backstage_.output.engine().setPlan(plan);
  }

  // After the music, so that the first track is first in the loader's queue.
  if (std::exchange(soundsNeedLoading_, false) || filesChanged) sounds_.loadAll();
  sounds_.reconcile();
}

}  // namespace segue
