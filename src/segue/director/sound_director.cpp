#include "segue/director/sound_director.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "segue/base/gain.hpp"
#include "segue/engine/ramp.hpp"

namespace segue {

SoundDirector::SoundDirector(BankKeeper& banks, AssetCache& assets, const BusTable& buses, Platform& platform,
                             ProblemLog& problems, const Status& status, std::function<void(Event)> announce,
                             std::uint64_t seed)
    : banks_(banks),
      assets_(assets),
      buses_(buses),
      platform_(platform),
      problems_(problems),
      status_(status),
      announce_(std::move(announce)),
      seed_(seed) {}

const SoundDefinition* SoundDirector::definitionOf(std::string_view name) const {
  const auto& sounds = banks_.bank().sounds;
  const auto found = sounds.find(name);
  return found != sounds.end() ? &found->second : nullptr;
}

void SoundDirector::onDefined(const Bank& fragment) {
  for (const auto& [name, definition] : fragment.sounds) namesToLoad_.push_back(name);
}

void SoundDirector::loadWhatIsNew() {
  // Only a sound that is replaced can leave files unused, or have voices.
  const auto isReplaced = [this](const std::string& name) { return sounds_.contains(name); };
  const bool replacesAny = mustLoadAll_ || std::ranges::any_of(namesToLoad_, isReplaced);
  if (std::exchange(mustLoadAll_, false)) {
    std::erase_if(sounds_, [this](const auto& sound) { return definitionOf(sound.first) == nullptr; });
    for (const auto& [name, definition] : banks_.bank().sounds) load(name, definition);
  }
  for (const std::string& name : std::exchange(namesToLoad_, {})) load(name, *definitionOf(name));
  if (!replacesAny) return;
  assets_.trimClips();
  if (loopsToRestart_.empty()) updateVoices();
}

SoundDirector::Sound& SoundDirector::load(const std::string& name, const SoundDefinition& definition) {
  auto found = sounds_.find(name);
  if (found == sounds_.end()) found = sounds_.emplace(name, Sound{Random(~seed_, name), ++newestGroup_}).first;
  Sound& sound = found->second;
  sound.files.clear();
  for (const std::string& file : definition.files) {
    sound.files.push_back(assets_.get(definition.loop ? AssetKind::loopingClip : AssetKind::clip, file, name));
  }
  return sound;
}

/// Asking also tries a failed file again, if that is due.
bool SoundDirector::loadAndCheckIfPending(const std::string& name) {
  const SoundDefinition* definition = definitionOf(name);
  return definition != nullptr &&
         std::ranges::count(load(name, *definition).files, Asset::State::loading, &Asset::state) > 0;
}

VoiceId SoundDirector::play(std::string_view name, const SoundOptions& options) {
  if (!banks_.require(NameKind::sound, name) || status_ != Status::playing) return VoiceId::none;
  if (voices_.size() >= kMaxEffectsInFlight) {
    problems_.reportOnce(Topic::calls, Severity::warning,
                         "more than " + std::to_string(kMaxEffectsInFlight) +
                             " effects are playing or queued; further ones are dropped");
    return VoiceId::none;
  }
  Voice voice{std::string(name), sanitised(options)};
  if (!start(takeNextId(newestVoice_), voice)) return VoiceId::none;
  voices_.emplace(newestVoice_, std::move(voice));
  return newestVoice_;
}

bool SoundDirector::start(VoiceId id, Voice& voice) {
  const SoundDefinition* definition = definitionOf(voice.sound);
  if (definition == nullptr) return false;
  Sound& sound = load(voice.sound, *definition);
  const std::int64_t now = platform_.nowMicroseconds();
  if (sound.lastStartMicroseconds &&
      now - *sound.lastStartMicroseconds < std::llround(definition->cooldownMs * 1000.0)) {
    return false;
  }
  std::vector<std::size_t> ready;
  for (std::size_t file = 0; file < sound.files.size(); ++file) {
    if (sound.files[file]->state == Asset::State::ready) ready.push_back(file);
  }
  if (ready.size() > 1) std::erase(ready, sound.lastFile);
  if (ready.empty()) return false;

  const std::size_t file = ready[sound.random.below(ready.size())];
  sound.lastFile = file;
  sound.lastStartMicroseconds = now;
  voice.pitchVariation = sound.random.between(definition->minPitch, definition->maxPitch);
  const bool hasOwnBus = defines(banks_.bank(), NameKind::bus, definition->bus);
  voice.spec = {.id = id,
                .clip = sound.files[file]->id,
                .bus = hasOwnBus ? buses_.find(definition->bus, BusSlot::soundEffects) : BusSlot::soundEffects,
                .pausesWithGame = definition->pausesWithGame,
                .group = sound.group,
                .maxVoices = static_cast<std::uint32_t>(definition->maxVoices),
                .duckGain = safeGain(gainOfDb(-definition->duckDb))};
  updateControls(voice);
  platform_.output().engine().startVoice(voice.spec, voice.controls);
  return true;
}

void SoundDirector::updateControls(Voice& voice) const {
  const SoundDefinition* definition = definitionOf(voice.sound);
  if (definition != nullptr) voice.controls.gain = safeGain(definition->volume * voice.options.volume);
  voice.controls.pitch = std::clamp(voice.pitchVariation * voice.options.pitch, kMinPitch, kMaxPitch);
  voice.controls.pan = voice.options.pan;
}

void SoundDirector::sendControls(const Voice& voice) {
  platform_.output().engine().controlVoice(voice.spec.id, voice.controls);
}

SoundOptions SoundDirector::sanitised(SoundOptions options) const {
  const auto replaceUnless = [this](bool isValid, float& value, float fallback, const char* message) {
    if (isValid && std::isfinite(value)) return;
    value = fallback;
    problems_.reportOnce(Topic::calls, Severity::warning, message);
  };
  replaceUnless(options.volume >= 0, options.volume, 0, "a sound's volume was negative or not finite; 0 is used");
  replaceUnless(options.pitch > 0, options.pitch, 1, "a sound's pitch was not a finite number above 0; 1 is used");
  replaceUnless(true, options.pan, 0, "a sound's pan was not finite; 0 is used");
  options.volume = std::min(options.volume, kMaxGain);
  options.pan = std::clamp(options.pan, -1.0F, 1.0F);
  return options;
}

bool SoundDirector::isPlaying(VoiceId voice) const {
  const auto found = voices_.find(voice);
  return found != voices_.end() && !found->second.controls.isStopped;
}

void SoundDirector::adjust(VoiceId voice, float SoundOptions::*option, float value) {
  if (!isPlaying(voice)) return;
  Voice& playing = voices_.find(voice)->second;
  playing.options.*option = value;
  playing.options = sanitised(playing.options);
  updateControls(playing);
  sendControls(playing);
}

void SoundDirector::stop(VoiceId voice, float fadeMs) {
  const auto found = voices_.find(voice);
  if (found == voices_.end()) return;
  Voice& playing = found->second;
  fadeMs = safeDurationMs(fadeMs);
  if (!std::exchange(playing.controls.isStopped, true) || fadeMs < playing.controls.stopFadeMs) {
    playing.controls.stopFadeMs = fadeMs;
    sendControls(playing);
  }
}

void SoundDirector::stopAll(float fadeMs) {
  waitingRuleSounds_.clear();
  for (const auto& [id, voice] : voices_) stop(id, fadeMs);
}

// Here and in `reconcile`, loops are left alone: each has an owner who will stop it.
void SoundDirector::onScreenChanged(bool duringPause) {
  waitingRuleSounds_.clear();
  if (!duringPause) return;
  for (const auto& [id, voice] : voices_) {
    if (voice.spec.pausesWithGame && !loops(voice.sound)) stop(id, kHoldFadeMs);
  }
}

bool SoundDirector::loops(std::string_view name) const {
  const SoundDefinition* definition = definitionOf(name);
  return definition != nullptr && definition->loop;
}

void SoundDirector::setRuleSound(ChannelSlot channel, const std::string& name, bool newlyWins) {
  const bool isKnown = !name.empty() && banks_.require(NameKind::sound, name);
  if (isKnown && !loops(name) && newlyWins) waitingRuleSounds_.insert(name);

  // A loop goes on from one rule that names it to the next. If it has been stopped, a new winner starts it again.
  RuleLoop& loop = ruleLoops_[indexOf(channel)];
  const std::string wanted = isKnown && loops(name) ? name : "";
  if (wanted == loop.sound && (!newlyWins || isPlaying(loop.voice))) return;
  stop(std::exchange(loop, {wanted}).voice, kDefaultFadeMs);
}

void SoundDirector::updateVoices() {
  for (auto& [id, voice] : voices_) {
    if (voice.controls.isStopped) continue;
    updateControls(voice);
    sendControls(voice);
  }
  // A rule's loop whose file has changed fades out, and `reconcile` starts the new one.
  for (RuleLoop& loop : ruleLoops_) {
    if (!isPlaying(loop.voice) || !sounds_.contains(loop.sound)) continue;
    const AssetId clip = voices_.find(loop.voice)->second.spec.clip;
    if (std::ranges::count(sounds_.find(loop.sound)->second.files, clip, &Asset::id) > 0) continue;
    stop(std::exchange(loop.voice, VoiceId::none), kDefaultFadeMs);
  }
}

void SoundDirector::observe(const Report& report) {
  const auto voice = voices_.find(report.voice());
  if (voice == voices_.end()) return;
  if (report.kind == ReportKind::voiceEnded) {
    voices_.erase(voice);
  } else {
    announce_({.type = EventType::soundStarted, .frame = report.frame.count(), .sound = voice->second.sound});
  }
}

void SoundDirector::reconcile() {
  loadWhatIsNew();
  if (status_ == Status::loading) return;
  std::erase_if(waitingRuleSounds_, [this](const std::string& name) {
    if (status_ == Status::playing && loadAndCheckIfPending(name)) return false;
    play(name, {});
    return true;
  });
  if (status_ != Status::playing) {
    // What is left of an effect would be out of place by the time that the output is back.
    for (const auto& [id, voice] : voices_) {
      if (!loops(voice.sound)) stop(id, 0);
    }
    return;
  }
  for (RuleLoop& loop : ruleLoops_) {
    if (!loop.sound.empty() && loop.voice == VoiceId::none) loop.voice = play(loop.sound, {});
  }
  std::erase_if(loopsToRestart_, [this](VoiceId id) {
    Voice& voice = voices_.find(id)->second;
    if (!voice.controls.isStopped && loadAndCheckIfPending(voice.sound)) return false;
    if (voice.controls.isStopped || !start(id, voice)) voices_.erase(id);
    return true;
  });
}

void SoundDirector::onEngineReplaced() {
  mustLoadAll_ = true;
  std::erase_if(voices_,
                [this](const auto& voice) { return voice.second.controls.isStopped || !loops(voice.second.sound); });
  loopsToRestart_.clear();
  for (const auto& [id, voice] : voices_) loopsToRestart_.insert(id);
  for (auto& [name, sound] : sounds_) sound.lastStartMicroseconds.reset();
}

}  // namespace segue
