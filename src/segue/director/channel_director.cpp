#include "segue/director/channel_director.hpp"

#include <utility>

#include "segue/bank/condition.hpp"

namespace segue {

ChannelDirector::ChannelDirector(ChannelSlot slot, BankKeeper& banks, TrackPicker& picker, TrackLoader& loader,
                                 PlayerRegistry& players, SoundDirector& sounds)
    : banks_(banks),
      sounds_(sounds),
      setup_{.slot = slot, .definition = &noDefinition_},
      planner_(setup_, picker, loader, players) {}

void ChannelDirector::setUp(std::string name, BusSlot bus, const ChannelDefinition* definition) {
  setup_ = {setup_.slot, std::move(name), bus, definition != nullptr ? definition : &noDefinition_};
}

void ChannelDirector::onBankLoaded(const Facts* facts, bool factsAreNew) {
  findWinner(facts);
  followWinnersSound(factsAreNew && winner() != nullptr && winner()->sound != winnersSound_);
  followWinner(/*waitsForMinPlay=*/true);
  planner_.onTracksReloaded();
}

void ChannelDirector::onDefined(const Facts* facts, std::size_t newRules) {
  // Unless a new rule has replaced an old one, only the new ones need trying. So many small fragments stay cheap.
  const std::deque<Rule>& rules = setup_.definition->rules;
  if (facts == nullptr || rules.size() != ruleCount_ + newRules) {
    findWinner(facts);
  } else if (const std::optional<int> newWinner = findWinningRule(rules, newRules, *facts)) {
    winner_ = newWinner;
  } else if (winner_) {
    *winner_ += static_cast<int>(newRules);
  }
  ruleCount_ = rules.size();
  followWinnersSound(/*newlyWins=*/false);

  // `define` interrupts nothing, unless it brings a rule that asks for other music.
  std::optional<MusicRequest> request = requestOfWinner();
  if (!request || !rulesRequest_ || request->music != rulesRequest_->music)
    return followWinner(/*waitsForMinPlay=*/true);
  if (!isOverridden()) planner_.setOrigin(request->origin);
  setRulesRequest(std::move(request));
}

void ChannelDirector::retire() {
  setUp("", setup_.bus, nullptr);
  findWinner(nullptr);
  followWinnersSound(/*newlyWins=*/false);
  setRulesRequest(std::nullopt);
  override_ = Override::none;
  planner_.request({});
}

void ChannelDirector::onScreenChanged(const Facts& facts, bool isHeld) {
  // A `once` that has finished no longer overrides.
  if (!isOverridden()) override_ = Override::none;
  if (override_ == Override::forScreen) {
    override_ = Override::none;
    // If no rule matches here, the call's music carries on in place of the rules'. A track that plays once cannot.
    if (!overrideIsOnce_) setRulesRequest(std::nullopt);
  }
  // A game that is loaded from the pause menu has dropped the held song already. What waits now is the saved one.
  const bool awaitsSavedTrack = std::exchange(isRestored_, false) && planner_.isGoingToOwnPlace();
  if (isHeld && override_ == Override::none && !awaitsSavedTrack) {
    planner_.abandon();
    setRulesRequest(std::nullopt);
  }
  findWinner(&facts);
  followWinner(/*waitsForMinPlay=*/false);
  followWinnersSound(/*newlyWins=*/true);
}

void ChannelDirector::onFactsChanged(const Facts& facts) {
  const std::optional<int> before = winner_;
  findWinner(&facts);
  if (winner_ == before) return;
  followWinner(/*waitsForMinPlay=*/true);
  followWinnersSound(/*newlyWins=*/true);
}

void ChannelDirector::play(MusicRequest request, bool acrossScreens) {
  override_ = acrossScreens ? Override::acrossScreens : Override::forScreen;
  overrideIsOnce_ = request.once;
  planner_.request(std::move(request));
}

void ChannelDirector::endOverride(const Transition& transition) {
  const bool wasOverridden = isOverridden();
  override_ = Override::none;
  if (!wasOverridden || !rulesRequest_) return;
  MusicRequest request = *rulesRequest_;
  request.transition = transition;
  planner_.request(std::move(request));
}

SavedChannel ChannelDirector::save(const ChannelPlanner::PlaceFinder& findPlace) const {
  SavedChannel saved{.override = isOverridden() ? override_ : Override::none};
  if (rulesRequest_) saved.rulesMusic = rulesRequest_->music;
  planner_.save(saved, findPlace);
  return saved;
}

// The rules of the bank as it is now have the last word. Where they have nothing to say, the saved music carries on.
void ChannelDirector::restore(const SavedChannel& saved, const Facts* facts, bool isHeld) {
  const auto isInBank = [this](const std::string& music) {
    return music.empty() || defines(banks_.bank(), NameKind::music, music);
  };
  if (isHeld) planner_.abandon();
  findWinner(facts);
  followWinnersSound(/*newlyWins=*/false);
  std::optional<MusicRequest> ofRules = requestOfWinner();
  if (!ofRules && saved.rulesMusic && isInBank(*saved.rulesMusic))
    ofRules = MusicRequest{.music = *saved.rulesMusic, .origin = {ChosenBy::rule}};
  setRulesRequest(ofRules);

  override_ = isInBank(saved.music) ? saved.override : Override::none;
  overrideIsOnce_ = saved.once;
  isRestored_ = true;
  MusicRequest ofCall{.music = isInBank(saved.music) ? saved.music : "", .origin = {ChosenBy::call}};
  ofCall.once = saved.once && !ofCall.music.empty();
  planner_.restore(saved, override_ != Override::none || !ofRules ? std::move(ofCall) : std::move(*ofRules));
}

bool ChannelDirector::isOverridden() const {
  return override_ != Override::none && (!overrideIsOnce_ || planner_.isPlayingOnce());
}

void ChannelDirector::findWinner(const Facts* facts) {
  ruleCount_ = setup_.definition->rules.size();
  winner_ = facts != nullptr ? findWinningRule(setup_.definition->rules, ruleCount_, *facts) : std::nullopt;
}

const Rule* ChannelDirector::winner() const {
  return winner_ ? &setup_.definition->rules[static_cast<std::size_t>(*winner_)] : nullptr;
}

/// Nothing if the music is to carry on.
std::optional<MusicRequest> ChannelDirector::requestOfWinner() {
  const Rule* rule = winner();
  if (rule == nullptr) return std::nullopt;
  if (!rule->stop && (rule->play.empty() || !banks_.require(NameKind::music, rule->play))) return std::nullopt;
  return MusicRequest{.music = rule->play, .origin = {ChosenBy::rule, winner_, describe(rule->when), rule->minPlayMs}};
}

void ChannelDirector::followWinner(bool waitsForMinPlay) {
  std::optional<MusicRequest> request = requestOfWinner();
  if (!request) return;
  setRulesRequest(request);
  request->waitsForMinPlay = waitsForMinPlay;
  if (!isOverridden()) planner_.request(std::move(*request));
}

void ChannelDirector::followWinnersSound(bool newlyWins) {
  winnersSound_ = winner() != nullptr ? winner()->sound : "";
  sounds_.setRuleSound(setup_.slot, winnersSound_, newlyWins);
}

void ChannelDirector::setRulesRequest(std::optional<MusicRequest> request) {
  planner_.setRequestAfterOnce(request.value_or(MusicRequest()));
  rulesRequest_ = std::move(request);
}

}  // namespace segue
