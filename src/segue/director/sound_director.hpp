#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "segue/base/random.hpp"
#include "segue/director/asset_cache.hpp"
#include "segue/director/bank_keeper.hpp"
#include "segue/director/bus_table.hpp"
#include "segue/director/voice_specs.hpp"
#include "segue/sound.hpp"
#include "segue/status.hpp"

namespace segue {

/// Turns sounds' names into the engine's voices: it picks files and pitches, keeps cooldowns, and knows which voices
/// are playing.
class SoundDirector {
 public:
  /// Nothing starts unless `status` is `playing`. The frames of the events that it `announce`s are the engine's.
  SoundDirector(BankKeeper& banks, AssetCache& assets, const BusTable& buses, Platform& platform, ProblemLog& problems,
                const Status& status, std::function<void(Event)> announce, std::uint64_t seed);

  // The next `reconcile` loads the sounds, lets go of files that are no longer used, and updates the voices.
  void loadAllAgain() { mustLoadAll_ = true; }
  void onDefined(const Bank& fragment);

  /// Its id is announced as finished in the end, even if it was dropped. One that loads on demand starts when its files
  /// have come.
  VoiceId play(std::string_view name, const SoundOptions& options);
  [[nodiscard]] bool isPlaying(VoiceId voice) const;
  /// Nothing once it has ended.
  [[nodiscard]] std::optional<double> lengthSecondsOf(VoiceId voice) const;
  [[nodiscard]] std::vector<StingerView> waitingStingers() const;
  void adjust(VoiceId voice, float SoundOptions::*option, float value);
  void move(VoiceId voice, Position position);
  void setListener(Position position);
  void stop(VoiceId voice, float fadeMs);
  void stopAll(float fadeMs);

  /// The sound of a channel's winning rule (empty for none). One that loops plays for as long as it is that; another
  /// plays now or when its file has loaded, but only if the rule `newlyWins`.
  void setRuleSound(ChannelSlot channel, const std::string& name, bool newlyWins);
  /// Sounds that are waiting for their files are not wanted any more, nor those that a pause is holding.
  void onScreenChanged(bool duringPause);

  void observe(const Report& report);
  /// Starts what was waiting, if it can.
  void reconcile();
  /// Loops start again in the new engine; other sounds are over.
  void onEngineReplaced();

 private:
  struct Sound {
    Random random;
    HeldAssets files{};  ///< Empty if it loads on demand: its voices hold them then.
    std::optional<std::size_t> lastFile{};
    std::optional<std::int64_t> lastStartMicroseconds{};
  };

  struct Voice {
    std::string sound;
    SoundOptions options;
    float pitchVariation = 1;
    VoiceSpec spec{};
    VoiceControls controls{};
    HeldAssets files{};
    std::size_t file = 0;  ///< The one that it plays.
    double fileSeconds = 0;
    bool hasStarted = false;
  };

  /// The looping sound of a channel's winning rule.
  struct RuleLoop {
    std::string sound;
    VoiceId voice = VoiceId::none;
  };

  [[nodiscard]] const SoundDefinition* definitionOf(std::string_view name) const;
  Sound& soundNamed(const std::string& name);
  [[nodiscard]] HeldAssets filesOf(const std::string& name, Need need, std::optional<bool> loops = {});
  void loadWithBank(const std::string& name);
  /// False if it was dropped.
  bool addVoice(VoiceId id, const std::string& name, const SoundOptions& options, bool waitsForFiles);
  VoiceId addVoiceOfRule(const std::string& name);
  /// With no frame, it happens now.
  void announceEnd(VoiceId id, std::string_view name, FinishReason reason, std::optional<OutputFrames> frame = {});
  void reportNotLoaded(const std::string& name);
  [[nodiscard]] bool isWaiting(const std::string& name) const;
  void startWaitingVoices();
  [[nodiscard]] bool loops(std::string_view name) const;
  [[nodiscard]] bool loops(const Voice& voice) const { return voice.options.loop.value_or(loops(voice.sound)); }
  void loadWhatIsNew();
  void updateVoices();
  bool start(Voice& voice);
  void updateControls(Voice& voice) const;
  void sendControls(const Voice& voice);

  BankKeeper& banks_;
  AssetCache& assets_;
  VoiceSpecs specs_;
  Platform& platform_;
  ProblemLog& problems_;
  const Status& status_;
  std::function<void(Event)> announce_;
  std::uint64_t seed_;

  bool mustLoadAll_ = false;
  std::vector<std::string> namesToLoad_;
  ByName<Sound> sounds_;
  Position listener_;
  std::map<VoiceId, Voice> voices_;
  VoiceId newestVoice_ = VoiceId::none;
  std::set<VoiceId> waitingVoices_;      ///< For their files. The engine does not know of them yet.
  std::set<std::string> dueRuleSounds_;  ///< They get their voices once sound can start.
  std::set<std::string> droppedBeforeBank_;
  std::array<RuleLoop, kChannelCount> ruleLoops_;
};

}  // namespace segue
