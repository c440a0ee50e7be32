#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "segue/director/bank_keeper.hpp"
#include "segue/director/channel_planner.hpp"
#include "segue/director/sound_director.hpp"

namespace segue {

/// Decides what one channel should play: what its rules make of the facts, unless the game has asked for something
/// else. Its planner works out how to get there.
class ChannelDirector {
 public:
  ChannelDirector(ChannelSlot slot, BankKeeper& banks, TrackPicker& picker, TrackLoader& loader,
                  PlayerRegistry& players, SoundDirector& sounds);

  /// Comes after every change to the bank, before `onBankLoaded` or `onDefined`. With no `definition` the channel has
  /// no rules.
  void setUp(std::string name, BusSlot bus, const ChannelDefinition* definition);
  /// `facts` is null until the game has given any: no rule wins before that, so loading never starts a track.
  /// `factsAreNew` means that they changed during the load, and the new rules should have seen that happen.
  void onBankLoaded(const Facts* facts, bool factsAreNew);
  /// `define` has put `newRules` in front.
  void onDefined(const Facts* facts, std::size_t newRules);
  void setSpeed(float speed) { setup_.speed = speed; }
  /// It has left the bank, and fades out.
  void retire();

  /// `isHeld` means that a pause was holding the channel.
  void onScreenChanged(const Facts& facts, bool isHeld);
  void onFactsChanged(const Facts& facts);
  /// Overrides the rules.
  void play(MusicRequest request, bool acrossScreens);
  void endOverride(const Transition& transition);

  [[nodiscard]] SavedChannel save(const ChannelPlanner::PlaceFinder& findPlace) const;
  /// `facts` are those that were saved with it, or null if there were none.
  void restore(const SavedChannel& saved, const Facts* facts, bool isHeld);

  [[nodiscard]] ChannelPlanner& planner() { return planner_; }
  [[nodiscard]] const ChannelPlanner& planner() const { return planner_; }
  [[nodiscard]] const ChannelSetup& setup() const { return setup_; }
  [[nodiscard]] bool pausesWithGame() const { return setup_.definition->pausesWithGame.value_or(true); }
  [[nodiscard]] std::optional<int> winningRule() const { return winner_; }
  [[nodiscard]] bool isOverridden() const;

 private:
  void findWinner(const Facts* facts);
  [[nodiscard]] const Rule* winner() const;
  [[nodiscard]] std::optional<MusicRequest> requestOfWinner();
  void followWinner(bool waitsForMinPlay);
  void followWinnersSound(bool newlyWins);
  void setRulesRequest(std::optional<MusicRequest> request);

  BankKeeper& banks_;
  SoundDirector& sounds_;
  const ChannelDefinition noDefinition_{.bus = {}, .pausesWithGame = false, .rules = {}, .transitions = {}};
  ChannelSetup setup_;
  ChannelPlanner planner_;

  std::optional<int> winner_;
  std::size_t ruleCount_ = 0;  ///< When the winner was found.
  std::string winnersSound_;
  /// What the rules last asked for. It outlasts screens on which they ask for nothing.
  std::optional<MusicRequest> rulesRequest_;
  Override override_ = Override::none;
  bool overrideIsOnce_ = false;
  bool isRestored_ = false;  ///< Since the last screen change.
};

}  // namespace segue
