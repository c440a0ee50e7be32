#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "segue/base/random.hpp"
#include "segue/director/backstage.hpp"
#include "segue/engine/reports.hpp"

namespace segue {

/// Turns sounds' names into the engine's commands: it picks files and pitches, keeps cooldowns, and knows which voices
/// are playing.
class SoundDirector {
 public:
  explicit SoundDirector(Backstage& backstage) : backstage_(backstage) {}

  /// Loads every sound of the bank that is in force, lets go of the rest, and brings playing ones up to date.
  void loadAll();

  /// 0 if the sound was dropped.
  VoiceId play(std::string_view name, const SoundOptions& options);
  [[nodiscard]] bool isPlaying(VoiceId voice) const;
  void adjust(VoiceId voice, float SoundOptions::*option, float value);
  void stop(VoiceId voice, float fadeMs);
  void stopAll(float fadeMs);

  /// The winning rule's sound (empty for none). One that loops plays for as long as it is that; another plays now or
  /// when its file has loaded, but only if the rule `newlyWins`.
  void setRuleSound(const std::string& name, bool newlyWins);
  /// Sounds that are waiting for their files are not wanted any more, nor those that a pause is holding.
  void onScreenChanged(bool duringPause);

  void observe(const Report& event);
  /// Starts what was waiting, if it can.
  void reconcile();
  /// Loops start again in the new engine; other sounds are over.
  void onEngineReplaced();

 private:
  struct Sound {
    Random random;
    std::uint32_t group = 0;
    std::vector<std::shared_ptr<const Asset>> files{};
    std::optional<std::size_t> lastFile{};
    std::optional<std::int64_t> lastStartMicroseconds{};
  };

  struct Voice {
    std::string sound;
    SoundOptions options;
    float pitchVariation = 1;
    EffectCommand command{};
    bool stopped = false;
  };

  [[nodiscard]] const SoundDefinition* definitionOf(std::string_view name) const;
  Sound& load(const std::string& name, const SoundDefinition& definition);
  [[nodiscard]] bool loops(std::string_view name) const;
  [[nodiscard]] bool isLoading(const std::string& name);
  void updateVoices();
  bool start(VoiceId id, Voice& voice);
  void send(Voice& voice, EffectVerb verb);
  [[nodiscard]] SoundOptions sanitised(SoundOptions options) const;

  Backstage& backstage_;
  ByName<Sound> sounds_;
  std::uint32_t newestGroup_ = 0;
  std::map<VoiceId, Voice> voices_;
  VoiceId newestVoice_ = 0;
  std::set<VoiceId> lostLoops_;
  std::set<std::string> waiting_;
  std::string ambience_;
  VoiceId ambienceVoice_ = 0;
};

}  // namespace segue
