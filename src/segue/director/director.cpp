#include "segue/director/director.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "segue/bank/condition.hpp"
#include "segue/engine/ramp.hpp"

namespace segue {
namespace {

constexpr const char* kScreenFact = "screen";

/// An empty `enter` names no place. It only keeps the bank's transition from naming one.
bool namesPlace(const Transition& transition) { return !transition.enter.value_or("").empty(); }

}  // namespace

Director::Director(BankKeeper& banks, AssetCache& assets, const BusTable& buses, PlayerRegistry& players,
                   SoundDirector& sounds, ProblemLog& problems, std::uint64_t seed)
    : banks_(banks),
      assets_(assets),
      buses_(buses),
      players_(players),
      sounds_(sounds),
      problems_(problems),
      loader_(banks, assets, problems),
      mixes_(banks.bank(), buses, problems) {
  for (std::size_t index = 0; index < kChannelCount; ++index) {
    // Channels that sound together each go through a playlist in their own order. The pause music takes turns with the
    // game's, and shares its order.
    const auto slot = static_cast<ChannelSlot>(index);
    if (slot != ChannelSlot::pauseMusic) pickers_.emplace_back(banks.bank(), seed + (std::uint64_t{index} << 56));
    channels_.emplace_back(slot, banks, pickers_.back(), loader_, players, sounds);
  }
  setUpChannels();
}

void Director::onScreenChanged(const std::string& screen, Facts facts) {
  facts_ = std::move(facts);
  std::erase_if(facts_, [](const auto& fact) { return fact.second.isNull(); });
  facts_[kScreenFact] = screen;
  hasFacts_ = isMixStale_ = true;
  factsChangedDuringLoad_ = banks_.isLoading();
  std::erase_if(waitingCallsByChannel_, [](const auto& waiting) { return !waiting.second.lastsAcrossScreens; });

  const bool duringPause = isPaused_;
  sounds_.onScreenChanged(duringPause);
  resume();
  assets_.allowRetries();
  for (ChannelDirector& channel : channels_) channel.onScreenChanged(facts_, duringPause && isHeldByPause(channel));
}

void Director::setFacts(const Facts& facts) {
  bool hasChanged = !std::exchange(hasFacts_, true);
  for (const auto& [name, value] : facts) {
    if (name == kScreenFact) {
      problems_.reportOnce(
          {Severity::warning, "setFacts ignores \"screen\"; call onScreenChanged", ProblemCode::badCall});
    } else if (value.isNull()) {
      hasChanged |= facts_.erase(name) > 0;
    } else {
      hasChanged |= std::exchange(facts_[name], value) != value;
    }
  }
  if (!hasChanged) return;
  isMixStale_ = true;
  factsChangedDuringLoad_ = banks_.isLoading();
  for (ChannelDirector& channel : channels_) channel.onFactsChanged(facts_);
}

bool Director::isHeldByPause(const ChannelDirector& channel) const {
  const std::optional<PauseDefinition>& pause = banks_.bank().pause;
  return channel.setup().slot == ChannelSlot::gameMusic ? !pause || pause->hold : channel.pausesWithGame();
}

void Director::pause() {
  isMixStale_ = true;
  if (!std::exchange(isPaused_, true)) playPauseMusic();
}

void Director::playPauseMusic() {
  const std::string music = banks_.bank().pauseMusic();
  if (!music.empty() && !banks_.require(NameKind::music, music)) return;
  channels_[indexOf(ChannelSlot::pauseMusic)].planner().request(
      {.music = music, .origin = {.chosenBy = ChosenBy::pause}, .transition = {.fadeMs = kHoldFadeMs}});
}

void Director::resume() {
  isMixStale_ = true;
  if (std::exchange(isPaused_, false)) channels_[indexOf(ChannelSlot::pauseMusic)].planner().abandon();
}

void Director::onButtonPressed() {
  const auto& buttons = banks_.bank().buttons;
  const auto screen = facts_.find(kScreenFact);
  if (!buttons || !admits(buttons->screens, screen != facts_.end() ? screen->second.toText() : "")) return;
  sounds_.play(buttons->sound, {});
}

void Director::playMusic(const std::string& music, const MusicOptions& options) {
  MusicRequest request{.music = music,
                       .origin = {ChosenBy::call},
                       .once = options.once,
                       .restart = options.restart,
                       .transition = options.transition};
  if (options.startAt && isTimeInFile(*options.startAt, "playMusic's startAt")) {
    if (namesPlace(options.transition)) {
      problems_.reportOnce(
          {Severity::warning, "playMusic: enter is ignored, since startAt is given too", ProblemCode::badCall});
    }
    request.restart = true;
    request.transition.enter = textOfSeconds(*options.startAt);
  }
  const auto play = [this, request, acrossScreens = options.acrossScreens](ChannelDirector& channel) {
    if (banks_.require(NameKind::music, request.music)) channel.play(request, acrossScreens);
  };
  const std::string via = options.transition.via.value_or("");
  const bool namesAreKnown =
      defines(banks_.bank(), NameKind::music, music) && (via.empty() || defines(banks_.bank(), NameKind::track, via));
  callChannel(options.channel, {play, options.acrossScreens}, namesAreKnown);
}

void Director::stopMusic(const std::string& name, const Transition& transition) {
  if (namesPlace(transition)) {
    problems_.reportOnce(
        {Severity::warning, "stopMusic: enter is ignored, since no track follows", ProblemCode::badCall});
  }
  callChannel(name, {[transition](ChannelDirector& channel) {
                channel.play({.transition = transition}, /*acrossScreens=*/false);
              }});
}

void Director::releaseMusic(const std::string& name, const Transition& transition) {
  callChannel(name, {[transition](ChannelDirector& channel) { channel.endOverride(transition); }});
}

void Director::skip(const std::string& name, const Transition& transition) {
  followWaitingCall(name, [transition](ChannelDirector& channel) { channel.planner().skip(transition); });
}

void Director::seek(const std::string& name, double seconds) {
  if (!isTimeInFile(seconds, "seek")) return;
  followWaitingCall(name, [this, seconds](ChannelDirector& channel) {
    if (!channel.planner().seek(seconds))
      problems_.reportOnce({Severity::warning, "seek: no track is playing", ProblemCode::badCall});
  });
}

bool Director::isTimeInFile(double seconds, const std::string& call) {
  if (std::isfinite(seconds) && seconds >= 0) return true;
  problems_.reportOnce(
      {Severity::warning, call + ": the time was negative or not finite, and is ignored", ProblemCode::badCall});
  return false;
}

// Such a call acts on what the one before it has asked for. The other calls replace one that is waiting.
void Director::followWaitingCall(const std::string& name, const std::function<void(ChannelDirector&)>& next) {
  const auto waiting = waitingCallsByChannel_.find(name);
  const bool followsAnother = waiting != waitingCallsByChannel_.end();
  ChannelCall call = followsAnother ? waiting->second : ChannelCall();
  call.run = [first = call.run, next](ChannelDirector& channel) {
    if (first) first(channel);
    next(channel);
  };
  callChannel(name, std::move(call), /*namesAreKnown=*/!followsAnother);
}

SavedState Director::save(const ChannelPlanner::PlaceFinder& findPlace) const {
  SavedState saved{hasFacts_ ? std::optional(facts_) : std::nullopt};
  for (const auto& [name, definition] : banks_.bank().channels)
    saved.channels[name] = findChannel(name)->save(findPlace);
  return saved;
}

void Director::restore(const SavedState& saved) {
  facts_ = saved.facts.value_or(Facts());
  std::erase_if(facts_, [](const auto& fact) { return fact.second.isNull(); });
  hasFacts_ = saved.facts.has_value();
  isMixStale_ = true;
  waitingCallsByChannel_.clear();
  for (const auto& [name, definition] : banks_.bank().channels) {
    const auto channel = saved.channels.find(name);
    channelNamed(name).restore(channel != saved.channels.end() ? channel->second : SavedChannel(), factsIfAny(),
                               isPaused_ && isHeldByPause(channelNamed(name)));
  }
}

// What the bank lacks may be in the one that is loading, so the call then waits for that.
void Director::callChannel(const std::string& name, ChannelCall call, bool namesAreKnown) {
  waitingCallsByChannel_.erase(name);
  if (banks_.isLoading() && !(namesAreKnown && defines(banks_.bank(), NameKind::channel, name))) {
    waitingCallsByChannel_[name] = std::move(call);
  } else if (banks_.require(NameKind::channel, name)) {
    call.run(channelNamed(name));
  }
}

const ChannelDirector* Director::findChannel(std::string_view name) const {
  const auto found = std::ranges::find(
      channels_, name, [](const ChannelDirector& each) -> std::string_view { return each.setup().name; });
  return found != channels_.end() ? &*found : nullptr;
}

ChannelDirector& Director::channelNamed(std::string_view name) {
  return channels_[indexOf(findChannel(name)->setup().slot)];
}

// A channel keeps its slot for as long as the bank has its name.
void Director::setUpChannels() {
  mixes_.update(facts_, isPaused_);
  const ByName<ChannelDefinition>& definitions = banks_.bank().channels;
  for (ChannelDirector& channel : channels_) {
    if (!definitions.contains(channel.setup().name)) channel.retire();
  }
  const auto isFree = [](const ChannelDirector& channel) { return channel.setup().name.empty(); };
  for (const auto& [name, definition] : definitions) {
    ChannelDirector& channel = findChannel(name) != nullptr
                                   ? channelNamed(name)
                                   : *std::find_if(channels_.begin() + kBuiltInChannelCount, channels_.end(), isFree);
    channel.setUp(name, buses_.find(definition.bus.value_or("")).value_or(BusSlot::music), &definition);
  }
}

void Director::onBankLoaded(bool isAccepted) {
  const bool factsAreNew = std::exchange(factsChangedDuringLoad_, false);
  if (isAccepted) {
    setUpChannels();
    if (isPaused_) playPauseMusic();
    for (ChannelDirector& channel : channels_) channel.onBankLoaded(factsIfAny(), factsAreNew);
    sounds_.loadAllAgain();
  }
  for (auto& [channel, waiting] : std::exchange(waitingCallsByChannel_, {})) callChannel(channel, std::move(waiting));
}

void Director::onDefined(const Bank& fragment) {
  setUpChannels();
  const bool hasMusic = !fragment.tracks.empty() || !fragment.playlists.empty();
  for (const auto& [name, definition] : banks_.bank().channels) {
    const auto added = fragment.channels.find(name);
    const bool isInFragment = added != fragment.channels.end();
    ChannelDirector& channel = channelNamed(name);
    channel.onDefined(factsIfAny(), isInFragment ? added->second.rules.size() : 0);
    if (hasMusic || (isInFragment && !added->second.transitions.empty())) channel.planner().onTracksDefined();
  }
  sounds_.onDefined(fragment);
}

void Director::onEngineReplaced() {
  for (ChannelDirector& channel : channels_) channel.planner().onEngineReplaced();
  players_.onEngineReplaced();
  sounds_.onEngineReplaced();
  sentPlan_ = {.number = sentPlan_.number};
}

void Director::readReports(EngineLink& engine) {
  while (const std::optional<Report> report = engine.pollReport()) {
    if (report->isAboutVoice()) {
      sounds_.observe(*report);
      continue;
    }
    const RecordPtr record = players_.find(report->player());
    if (record) players_.observe(*report, *record);
    channels_[indexOf(report->channel)].planner().observe(*report, record);
  }
  players_.observe(engine.status());
}

void Director::reconcile(EngineLink& engine, const Gains& gains, bool mayStart) {
  if (std::exchange(isMixStale_, false)) mixes_.update(facts_, isPaused_);
  const bool filesChanged = assets_.takeChanges();
  players_.extendPlayers([this](const PlayerRecord& record) { return loader_.findExtension(record); });
  for (ChannelDirector& channel : channels_) {
    ChannelPlan& plan = draft_.channels[indexOf(channel.setup().slot)];
    if (filesChanged) channel.planner().onTracksReloaded();
    channel.setSpeed(mixes_.speedOf(channel.setup().bus));
    channel.planner().prepare(mayStart);
    channel.planner().writePlan(facts_, plan);
    plan.isHeld = isPaused_ && isHeldByPause(channel);
  }
  players_.stopOrphans(
      [this](const RecordPtr& record) { return channel(record->loaded->spec.channel).planner().isUpcoming(record); });
  draft_.number = sentPlan_.number;
  draft_.newestPlayer = players_.newest();
  draft_.isGamePaused = isPaused_;
  draft_.mix = mixes_.mix();
  draft_.mix.gains = gains;
  if (draft_ != sentPlan_) {
    ++draft_.number;
    sentPlan_ = draft_;
    engine.setPlan(sentPlan_);
  }

  if (filesChanged) sounds_.loadAllAgain();
  sounds_.reconcile();
}

}  // namespace segue
