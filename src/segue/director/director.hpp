#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <string>
#include <string_view>

#include "segue/director/bus_table.hpp"
#include "segue/director/channel_director.hpp"
#include "segue/director/mix_director.hpp"

namespace segue {

/// Knows what should play and why. It holds the facts and the pause, passes them on to each channel, and writes the
/// plan. The game's calls only change its state; `reconcile` then brings the engine up to date.
class Director {
 public:
  Director(BankKeeper& banks, AssetCache& assets, const BusTable& buses, PlayerRegistry& players, SoundDirector& sounds,
           ProblemLog& problems, std::uint64_t seed);

  void onScreenChanged(const std::string& screen, Facts facts);
  void setFacts(const Facts& facts);
  void pause();
  void resume();
  void onButtonPressed();
  void playMusic(const std::string& music, const MusicOptions& options);
  // `name` is the channel's.
  void stopMusic(const std::string& name, const Transition& transition);
  void releaseMusic(const std::string& name, const Transition& transition);
  void skip(const std::string& name, const Transition& transition);
  void seek(const std::string& name, double seconds);

  [[nodiscard]] SavedState save(const ChannelPlanner::PlaceFinder& findPlace) const;
  void restore(const SavedState& saved);

  void onBankLoaded(bool isAccepted);
  void onDefined(const Bank& fragment);
  void onEngineReplaced();
  /// Takes in all that the engine has reported.
  void readReports(EngineLink& engine);
  /// Loads what is wanted, starts it if `mayStart`, and sends the plan if it has changed.
  void reconcile(EngineLink& engine, const Gains& gains, bool mayStart);

  [[nodiscard]] const Facts& facts() const { return facts_; }
  [[nodiscard]] bool isPaused() const { return isPaused_; }
  /// Whether a pause would hold that channel.
  [[nodiscard]] bool isHeldByPause(const ChannelDirector& channel) const;
  [[nodiscard]] const MixDirector& mixes() const { return mixes_; }
  [[nodiscard]] const ChannelDirector& channel(ChannelSlot slot) const { return channels_[indexOf(slot)]; }
  /// Null if the bank has no such channel. The empty name is the game's music.
  [[nodiscard]] const ChannelDirector* findChannel(std::string_view name) const;

 private:
  struct ChannelCall {
    std::function<void(ChannelDirector&)> run{};
    bool lastsAcrossScreens = false;
  };

  void callChannel(const std::string& name, ChannelCall call, bool namesAreKnown = true);
  void followWaitingCall(const std::string& name, const std::function<void(ChannelDirector&)>& next);
  [[nodiscard]] bool isTimeInFile(double seconds, const std::string& call);
  [[nodiscard]] ChannelDirector& channelNamed(std::string_view name);
  [[nodiscard]] const Facts* factsIfAny() const { return hasFacts_ ? &facts_ : nullptr; }
  void setUpChannels();
  void playPauseMusic();

  BankKeeper& banks_;
  AssetCache& assets_;
  const BusTable& buses_;
  PlayerRegistry& players_;
  SoundDirector& sounds_;
  ProblemLog& problems_;
  TrackLoader loader_;
  MixDirector mixes_;
  std::deque<TrackPicker> pickers_;
  /// One for each slot. The game's music, the pause music and the slots that the bank does not use all have the empty
  /// name. `findChannel` finds the first of those, and none of them is ever retired.
  std::deque<ChannelDirector> channels_;

  Facts facts_;
  bool hasFacts_ = false;
  bool factsChangedDuringLoad_ = false;
  bool isPaused_ = false;
  bool isMixStale_ = true;
  ByName<ChannelCall> waitingCallsByChannel_;  ///< The latest for each, while the bank is loading.
  Plan draft_;                                 ///< Kept, so that writing a plan need not allocate.
  Plan sentPlan_;
};

}  // namespace segue
