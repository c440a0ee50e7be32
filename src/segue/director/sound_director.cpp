#include "segue/director/sound_director.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "segue/base/gain.hpp"
#include "segue/engine/ramp.hpp"

namespace segue {
namespace {

std::uint8_t busIndex(const Bank& bank, const std::string& bus) {
  const auto found = std::ranges::find(bank.buses, bus);
  return found != bank.buses.end() ? static_cast<std::uint8_t>(1 + (found - bank.buses.begin())) : 0;
}

/// `visit` may erase the entry that it is given.
template <typename Map, typename Visit>
void visitSafely(Map& entries, const Visit& visit) {
  for (auto next = entries.begin(); next != entries.end();) {
    const auto& [key, value] = *next++;
    visit(key, value);
  }
}

}  // namespace

const SoundDefinition* SoundDirector::definitionOf(std::string_view name) const {
  const auto& sounds = backstage_.banks.bank().sounds;
  const auto found = sounds.find(name);
  return found != sounds.end() ? &found->second : nullptr;
}

void SoundDirector::loadAll() {
  std::erase_if(sounds_, [this](const auto& sound) { return definitionOf(sound.first) == nullptr; });
  for (const auto& [name, definition] : backstage_.banks.bank().sounds) load(name, definition);
  backstage_.assets.trimClips();
  if (lostLoops_.empty()) updateVoices();
}

SoundDirector::Sound& SoundDirector::load(const std::string& name, const SoundDefinition& definition) {
  auto found = sounds_.find(name);
  if (found == sounds_.end())
    found = sounds_.emplace(name, Sound{Random(~backstage_.seed, name), ++newestGroup_}).first;
  Sound& sound = found->second;
  sound.files.clear();
  for (const std::string& file : definition.files) {
    sound.files.push_back(
        backstage_.assets.get(definition.loop ? AssetKind::loopingClip : AssetKind::clip, file, name));
  }
  return sound;
}

/// Asking also tries a failed file again, if that is due.
bool SoundDirector::isLoading(const std::string& name) {
  const SoundDefinition* definition = definitionOf(name);
  return definition != nullptr &&
         std::ranges::count(load(name, *definition).files, Asset::State::loading, &Asset::state) > 0;
}

VoiceId SoundDirector::play(std::string_view name, const SoundOptions& options) {
  if (!backstage_.banks.require(NameKind::sound, name) || backstage_.status != Status::playing) return 0;
  if (voices_.size() >= kMaxEffectsInFlight) {
    backstage_.problems.reportOnce(Severity::warning, "more than " + std::to_string(kMaxEffectsInFlight) +
                                                          " effects are playing or queued; further ones are dropped");
    return 0;
  }
  Voice voice{std::string(name), sanitised(options)};
  if (!start(newestVoice_ + 1, voice)) return 0;
  voices_.emplace(++newestVoice_, std::move(voice));
  return newestVoice_;
}

bool SoundDirector::start(VoiceId id, Voice& voice) {
  const SoundDefinition* definition = definitionOf(voice.sound);
  if (definition == nullptr) return false;
  Sound& sound = load(voice.sound, *definition);
  const std::int64_t now = backstage_.nowMicroseconds();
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
  voice.command = {.bus = busIndex(backstage_.banks.bank(), definition->bus),
                   .pausesWithGame = definition->pausesWithGame,
                   .voice = id,
                   .clip = sound.files[file]->id,
                   .group = sound.group,
                   .maxVoices = static_cast<std::uint32_t>(definition->maxVoices),
                   .duckGain = safeGain(gainOfDb(-definition->duckDb))};
  send(voice, EffectVerb::start);
  return true;
}

void SoundDirector::send(Voice& voice, EffectVerb verb) {
  const SoundDefinition* definition = definitionOf(voice.sound);
  EffectCommand& command = voice.command;
  command.verb = verb;
  if (definition != nullptr) command.gain = safeGain(definition->volume * voice.options.volume);
  command.pitch = std::clamp(voice.pitchVariation * voice.options.pitch, kMinPitch, kMaxPitch);
  command.pan = voice.options.pan;
  backstage_.output.engine().send(command);
}

SoundOptions SoundDirector::sanitised(SoundOptions options) const {
  const auto replaceUnless = [this](bool isValid, float& value, float fallback, const char* message) {
    if (isValid && std::isfinite(value)) return;
    value = fallback;
    backstage_.problems.reportOnce(Severity::warning, message);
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
  return found != voices_.end() && !found->second.stopped;
}

void SoundDirector::adjust(VoiceId voice, float SoundOptions::*option, float value) {
  if (!isPlaying(voice)) return;
  Voice& playing = voices_.find(voice)->second;
  playing.options.*option = value;
  playing.options = sanitised(playing.options);
  send(playing, EffectVerb::adjust);
}

void SoundDirector::stop(VoiceId voice, float fadeMs) {
  const auto found = voices_.find(voice);
  if (found == voices_.end()) return;
  Voice& playing = found->second;
  fadeMs = safeDurationMs(fadeMs);
  if (lostLoops_.erase(voice) > 0) {
    voices_.erase(found);
  } else if (!std::exchange(playing.stopped, true) || fadeMs < playing.command.fadeMs) {
    playing.command.fadeMs = fadeMs;
    send(playing, EffectVerb::stop);
  }
}

void SoundDirector::stopAll(float fadeMs) {
  waiting_.clear();
  visitSafely(voices_, [&](VoiceId id, const Voice&) { stop(id, fadeMs); });
}

// Here and in `reconcile`, loops are left alone: each has an owner who will stop it.
void SoundDirector::onScreenChanged(bool duringPause) {
  waiting_.clear();
  if (!duringPause) return;
  visitSafely(voices_, [this](VoiceId id, const Voice& voice) {
    if (voice.command.pausesWithGame && !loops(voice.sound)) stop(id, kHoldFadeMs);
  });
}

bool SoundDirector::loops(std::string_view name) const {
  const SoundDefinition* definition = definitionOf(name);
  return definition != nullptr && definition->loop;
}

void SoundDirector::setRuleSound(const std::string& name, bool newlyWins) {
  const bool isKnown = !name.empty() && backstage_.banks.require(NameKind::sound, name);
  if (isKnown && !loops(name) && newlyWins) waiting_.insert(name);

  const std::string ambience = loops(name) ? name : "";
  if (ambience == ambience_ && (!newlyWins || isPlaying(ambienceVoice_))) return;
  stop(std::exchange(ambienceVoice_, 0), kDefaultFadeMs);
  ambience_ = ambience;
}

void SoundDirector::updateVoices() {
  for (auto& [id, voice] : voices_) {
    if (!voice.stopped) send(voice, EffectVerb::adjust);
  }
  if (!isPlaying(ambienceVoice_) || !sounds_.contains(ambience_)) return;
  const ClipId clip = voices_.find(ambienceVoice_)->second.command.clip;
  if (std::ranges::count(sounds_.find(ambience_)->second.files, clip, &Asset::id) == 0) {
    stop(std::exchange(ambienceVoice_, 0), kDefaultFadeMs);
  }
}

void SoundDirector::observe(const Report& event) {
  const auto voice = voices_.find(event.id);
  if (voice == voices_.end()) return;
  if (event.what == ReportKind::voiceEnded) {
    voices_.erase(voice);
  } else {
    backstage_.announce({.type = EventType::soundStarted, .frame = event.frame, .sound = voice->second.sound});
  }
}

void SoundDirector::reconcile() {
  if (backstage_.status == Status::loading) return;
  std::erase_if(waiting_, [this](const std::string& name) {
    if (backstage_.status == Status::playing && isLoading(name)) return false;
    play(name, {});
    return true;
  });
  if (backstage_.status != Status::playing) {
    // What is left of an effect would be out of place by the time that the output is back.
    visitSafely(voices_, [this](VoiceId id, const Voice& voice) {
      if (!loops(voice.sound)) stop(id, 0);
    });
    return;
  }
  if (!ambience_.empty() && ambienceVoice_ == 0) ambienceVoice_ = play(ambience_, {});
  std::erase_if(lostLoops_, [this](VoiceId id) {
    Voice& voice = voices_.find(id)->second;
    if (isLoading(voice.sound)) return false;
    if (!start(id, voice)) voices_.erase(id);
    return true;
  });
}

void SoundDirector::onEngineReplaced() {
  std::erase_if(voices_, [this](const auto& voice) { return voice.second.stopped || !loops(voice.second.sound); });
  lostLoops_.clear();
  for (const auto& [id, voice] : voices_) lostLoops_.insert(id);
  for (auto& [name, sound] : sounds_) sound.lastStartMicroseconds.reset();
}

}  // namespace segue
