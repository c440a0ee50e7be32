#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "segue/director/backstage.hpp"
#include "segue/director/channel_planner.hpp"
#include "segue/director/player_registry.hpp"
#include "segue/director/sound_director.hpp"

namespace segue {

/// Knows what should play and why: it holds the facts, finds the winning rule, and writes the plan.
class Director {
 public:
  explicit Director(Backstage& backstage);

  // The game's calls. They take effect at the next `reconcile`.
  void onScreenChanged(const std::string& screen, Facts facts);
  void setFacts(const Facts& facts);
  void pause();
  void resume();
  void onButtonPressed();
  void playMusic(const std::string& music, const MusicOptions& options);
  void stopMusic(const Transition& transition);
  void releaseMusic(const Transition& transition);
  void skip(const Transition& transition) { game_.skip(transition); }
  [[nodiscard]] SoundDirector& sounds() { return sounds_; }

  void onBankChanged(BankChange change);
  void onEngineReplaced();
  /// Takes in all that the engine has reported.
  void listen();
  /// Loads and starts what is due, and sends the plan if it has changed.
  void reconcile(const Gains& gains);

  [[nodiscard]] const Facts& facts() const { return facts_; }
  [[nodiscard]] std::optional<int> winningRule() const { return winner_; }
  [[nodiscard]] bool isOverridden() const { return override_ != Override::none; }
  [[nodiscard]] bool isPaused() const { return paused_; }
  [[nodiscard]] const ChannelPlanner& gameLine() const { return game_; }
  [[nodiscard]] const ChannelPlanner& pauseLine() const { return pause_; }
  [[nodiscard]] const PlayerRegistry& songs() const { return songs_; }

 private:
  enum class Override : std::uint8_t { none, forScreen, acrossScreens };

  [[nodiscard]] const Rule* rule() const;
  [[nodiscard]] std::optional<MusicRequest> ruleRequest() const;
  void followRule(bool respectsMinPlay);
  void followRuleSound(bool newlyWins);
  void requestPauseMusic();
  void refresh();

  Backstage& backstage_;
  TrackPicker picker_;
  PlayerRegistry songs_;
  ChannelPlanner game_;
  ChannelPlanner pause_;
  SoundDirector sounds_;

  std::string screen_;
  Facts facts_;
  bool hasFacts_ = false;  ///< Until the game has said something, no rule wins: loading never starts a track.
  std::optional<int> winner_;
  std::optional<MusicRequest> ruleMusic_;  ///< What the rules last asked for, which outlasts screens with no rule.
  Override override_ = Override::none;
  bool paused_ = false;
  bool soundsNeedLoading_ = false;
  Plan sentPlan_;
};

}  // namespace segue
