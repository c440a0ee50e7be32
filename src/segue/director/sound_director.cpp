#include "segue/director/sound_director.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "segue/base/gain.hpp"
#include "segue/base/text.hpp"
#include "segue/director/bank_files.hpp"
#include "segue/engine/clip_decoder.hpp"
#include "segue/engine/ramp.hpp"

namespace segue {
namespace {

bool hasAny(const HeldAssets& files, Asset::State state) { return std::ranges::count(files, state, &Asset::state) > 0; }

}  // namespace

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
    for (const auto& [name, definition] : banks_.bank().sounds) loadWithBank(name);
    for (const std::string& name : std::exchange(droppedBeforeBank_, {})) {
      if (definitionOf(name) != nullptr) reportNotLoaded(name);
    }
  }
  for (const std::string& name : std::exchange(namesToLoad_, {})) loadWithBank(name);
  if (!replacesAny) return;
  updateVoices();
  assets_.trimSounds();
}

SoundDirector::Sound& SoundDirector::soundNamed(const std::string& name) {
  const auto found = sounds_.find(name);
  if (found != sounds_.end()) return found->second;
  return sounds_.emplace(name, Sound{Random(~seed_, name), ++newestGroup_}).first->second;
}

void SoundDirector::loadWithBank(const std::string& name) {
  soundNamed(name).files =
      definitionOf(name)->load == SoundLoading::withBank ? filesOf(name, Need::sound) : HeldAssets();
}

/// Asking also tries a failed file again, if that is due.
HeldAssets SoundDirector::filesOf(const std::string& name, Need need) {
  HeldAssets files;
  forEachFileOfSound(banks_.bank(), name, [&](const FileUse& file) { files.push_back(assets_.get(file, need)); });
  return files;
}

VoiceId SoundDirector::play(std::string_view name, const SoundOptions& options) {
  if (!banks_.require(NameKind::sound, name)) {
    // With an output that is locked or missing, it would have been dropped anyway.
    const bool isForWantOfBank = banks_.isLoading() && (status_ == Status::loading || status_ == Status::playing);
    if (isForWantOfBank && droppedBeforeBank_.size() < kMaxEffectsInFlight) droppedBeforeBank_.emplace(name);
    return VoiceId::none;
  }
  return addVoice(std::string(name), sanitised(options), definitionOf(name)->load == SoundLoading::onDemand);
}

VoiceId SoundDirector::addVoice(const std::string& name, const SoundOptions& options, bool waitsForFiles) {
  if (status_ != Status::playing) return VoiceId::none;
  if (voices_.size() >= kMaxEffectsInFlight) {
    problems_.reportOnce({Severity::warning,
                          "more than " + std::to_string(kMaxEffectsInFlight) +
                              " effects are playing or queued; further ones are dropped",
                          ProblemCode::tooMany});
    return VoiceId::none;
  }
  Voice voice{.sound = name,
              .options = options,
              .spec = {.id = takeNextId(newestVoice_), .mayBeLate = waitsForFiles},
              .files = filesOf(name, Need::playedSound)};
  const bool isLoading = hasAny(voice.files, Asset::State::loading);
  if (isLoading && waitsForFiles) {
    waitingVoices_.insert(newestVoice_);
  } else if (!start(voice)) {
    if (isLoading && !hasAny(voice.files, Asset::State::ready)) reportNotLoaded(name);
    return VoiceId::none;
  }
  voices_.emplace(newestVoice_, std::move(voice));
  return newestVoice_;
}

void SoundDirector::reportNotLoaded(const std::string& name) {
  const std::string path = platform_.assets().placeOf(definitionOf(name)->files.front());
  if (!problems_.isNew(ProblemCode::notLoaded, name)) return;
  problems_.report({Severity::warning, "sound " + inQuotes(name) + " was dropped, because it has not loaded yet",
                    ProblemCode::notLoaded, name, path});
}

bool SoundDirector::start(Voice& voice) {
  const SoundDefinition* definition = definitionOf(voice.sound);
  if (definition == nullptr) return false;
  Sound& sound = soundNamed(voice.sound);
  const std::int64_t now = platform_.nowMicroseconds();
  if (sound.lastStartMicroseconds &&
      now - *sound.lastStartMicroseconds < std::llround(definition->cooldownMs * 1000.0)) {
    return false;
  }
  std::vector<std::size_t> ready;
  for (std::size_t file = 0; file < voice.files.size(); ++file) {
    if (voice.files[file]->state == Asset::State::ready) ready.push_back(file);
  }
  if (ready.size() > 1) std::erase(ready, sound.lastFile);
  if (ready.empty()) return false;

  sound.lastFile = voice.file = ready[sound.random.below(ready.size())];
  sound.lastStartMicroseconds = now;
  voice.pitchVariation = sound.random.between(definition->minPitch, definition->maxPitch);
  const Asset& file = *voice.files[voice.file];
  const bool hasOwnBus = defines(banks_.bank(), NameKind::bus, definition->bus);
  voice.spec = {.id = voice.spec.id,
                .asset = file.id,
                .loop = loopOfSound(file.info, definition->loop),
                .mayBeLate = voice.spec.mayBeLate || definition->loop,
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
    problems_.reportOnce({Severity::warning, message, ProblemCode::badCall});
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
  dueRuleSounds_.clear();
  for (const auto& [id, voice] : voices_) stop(id, fadeMs);
}

// Here and in `reconcile`, loops are left alone: each has an owner who will stop it.
void SoundDirector::onScreenChanged(bool duringPause) {
  dueRuleSounds_.clear();
  for (const auto& [id, voice] : voices_) {
    const bool isLeftBehind = waitingVoices_.contains(id) || (duringPause && voice.spec.pausesWithGame);
    if (isLeftBehind && !loops(voice.sound)) stop(id, kHoldFadeMs);
  }
}

bool SoundDirector::loops(std::string_view name) const {
  const SoundDefinition* definition = definitionOf(name);
  return definition != nullptr && definition->loop;
}

void SoundDirector::setRuleSound(ChannelSlot channel, const std::string& name, bool newlyWins) {
  const bool isKnown = !name.empty() && banks_.require(NameKind::sound, name);
  if (isKnown && !loops(name) && newlyWins) dueRuleSounds_.insert(name);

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
    if (!isPlaying(loop.voice) || waitingVoices_.contains(loop.voice) || !sounds_.contains(loop.sound)) continue;
    const AssetId asset = voices_.find(loop.voice)->second.spec.asset;
    if (std::ranges::count(filesOf(loop.sound, Need::playedSound), asset, &Asset::id) > 0) continue;
    stop(std::exchange(loop.voice, VoiceId::none), kDefaultFadeMs);
  }
}

void SoundDirector::observe(const Report& report) {
  const auto found = voices_.find(report.voice());
  if (found == voices_.end()) return;
  const std::string& name = found->second.sound;
  if (report.kind == ReportKind::voiceStarted) {
    announce_({.type = EventType::soundStarted, .frame = report.frame.count(), .sound = name});
  } else if (report.kind == ReportKind::voiceEnded) {
    voices_.erase(found);
  } else if (const SoundDefinition* definition = definitionOf(name);
             definition != nullptr && found->second.file < definition->files.size()) {
    const std::string path = platform_.assets().placeOf(definition->files[found->second.file]);
    problems_.reportOnce({Severity::warning, "sound " + inQuotes(name) + ": " + path + ": " + kDamageWarning,
                          ProblemCode::badFile, name, path});
  }
}

void SoundDirector::reconcile() {
  loadWhatIsNew();
  if (status_ == Status::loading) return;
  for (const std::string& name : std::exchange(dueRuleSounds_, {})) {
    if (!isWaiting(name)) addVoice(name, {}, /*waitsForFiles=*/true);
  }
  if (status_ != Status::playing) {
    // What is left of an effect would be out of place by the time that the output is back.
    for (const auto& [id, voice] : voices_) {
      if (!loops(voice.sound)) stop(id, 0);
    }
  }
  startWaitingVoices();
  for (RuleLoop& loop : ruleLoops_) {
    if (!loop.sound.empty() && loop.voice == VoiceId::none)
      loop.voice = addVoice(loop.sound, {}, /*waitsForFiles=*/true);
  }
}

bool SoundDirector::isWaiting(const std::string& name) const {
  return std::ranges::any_of(waitingVoices_,
                             [&](VoiceId id) { return voices_.find(id)->second.sound == name && isPlaying(id); });
}

void SoundDirector::startWaitingVoices() {
  std::erase_if(waitingVoices_, [this](VoiceId id) {
    Voice& voice = voices_.find(id)->second;
    if (!voice.controls.isStopped) {
      voice.files = filesOf(voice.sound, Need::playedSound);
      if (status_ != Status::playing || hasAny(voice.files, Asset::State::loading)) return false;
      if (start(voice)) return true;
      // A rule's loop is tried again, and so starts as soon as its file turns up.
      for (RuleLoop& loop : ruleLoops_) {
        if (loop.voice == id) loop.voice = VoiceId::none;
      }
    }
    voices_.erase(id);
    return true;
  });
}

void SoundDirector::onEngineReplaced() {
  mustLoadAll_ = true;
  std::erase_if(voices_, [this](const auto& voice) {
    const bool goesOn = loops(voice.second.sound) || waitingVoices_.contains(voice.first);
    return voice.second.controls.isStopped || !goesOn;
  });
  waitingVoices_.clear();
  for (const auto& [id, voice] : voices_) waitingVoices_.insert(id);
  for (auto& [name, sound] : sounds_) sound.lastStartMicroseconds.reset();
}

}  // namespace segue
