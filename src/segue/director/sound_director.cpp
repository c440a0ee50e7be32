#include "segue/director/sound_director.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "segue/base/gain.hpp"
#include "segue/base/text.hpp"
#include "segue/director/bank_files.hpp"
#include "segue/director/sound_options.hpp"
#include "segue/director/sound_placing.hpp"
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
      specs_(banks.bank(), buses, problems),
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
  return sounds_.emplace(name, Sound{Random(~seed_, name)}).first->second;
}

void SoundDirector::loadWithBank(const std::string& name) {
  soundNamed(name).files =
      definitionOf(name)->load == SoundLoading::withBank ? filesOf(name, Need::sound) : HeldAssets();
}

/// Asking also tries a failed file again, if that is due.
HeldAssets SoundDirector::filesOf(const std::string& name, Need need, std::optional<bool> loops) {
  HeldAssets files;
  forEachFileOfSound(
      banks_.bank(), name, [&](const FileUse& file) { files.push_back(assets_.get(file, need)); }, loops);
  return files;
}

VoiceId SoundDirector::play(std::string_view name, const SoundOptions& options) {
  const VoiceId id = takeNextId(newestVoice_);
  if (banks_.require(NameKind::sound, name)) {
    const bool waitsForFiles =
        definitionOf(name)->load == SoundLoading::onDemand || options.loop.value_or(loops(name)) != loops(name);
    if (addVoice(id, std::string(name), sanitised(options, problems_), waitsForFiles)) return id;
  } else {
    // With an output that is locked or missing, it would have been dropped anyway.
    const bool isForWantOfBank = banks_.isLoading() && (status_ == Status::loading || status_ == Status::playing);
    if (isForWantOfBank && droppedBeforeBank_.size() < kMaxEffectsInFlight) droppedBeforeBank_.emplace(name);
  }
  announceEnd(id, name, FinishReason::dropped);
  return id;
}

void SoundDirector::announceEnd(VoiceId id, std::string_view name, FinishReason reason,
                                std::optional<OutputFrames> frame) {
  announce_({.type = EventType::soundFinished,
             .frame = (frame ? *frame : platform_.output().engine().status().frame).count(),
             .sound = std::string(name),
             .id = static_cast<std::uint32_t>(id),
             .reason = reason});
}

VoiceId SoundDirector::addVoiceOfRule(const std::string& name) {
  const VoiceId id = takeNextId(newestVoice_);
  return addVoice(id, name, {}, /*waitsForFiles=*/true) ? id : VoiceId::none;
}

bool SoundDirector::addVoice(VoiceId id, const std::string& name, const SoundOptions& options, bool waitsForFiles) {
  if (status_ != Status::playing) return false;
  if (voices_.size() >= kMaxEffectsInFlight) {
    problems_.reportOnce({Severity::warning,
                          "more than " + std::to_string(kMaxEffectsInFlight) +
                              " effects are playing or queued; further ones are dropped",
                          ProblemCode::tooMany});
    return false;
  }
  Voice voice{.sound = name,
              .options = options,
              .spec = {.id = id, .landing = {.heardFrame = OutputFrames(platform_.output().heardFrame())}},
              .files = filesOf(name, Need::playedSound, options.loop)};
  const bool isLoading = hasAny(voice.files, Asset::State::loading);
  if (isLoading && waitsForFiles) {
    waitingVoices_.insert(id);
  } else if (!start(voice)) {
    if (isLoading && !hasAny(voice.files, Asset::State::ready)) reportNotLoaded(name);
    return false;
  }
  voices_.emplace(id, std::move(voice));
  return true;
}

void SoundDirector::reportNotLoaded(const std::string& name) {
  if (!problems_.isNew(ProblemCode::notLoaded, name)) return;
  const std::string path = platform_.assets().placeOf(definitionOf(name)->files.front());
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
  VoiceSpec spec = specs_.specOf(voice.sound, voice.options, file);
  spec.id = voice.spec.id;
  spec.landing.heardFrame = voice.spec.landing.heardFrame;
  voice.spec = spec;
  voice.fileSeconds =
      static_cast<double>(loops(voice) ? file.info.loop.end : file.info.format.frames) / file.info.format.sampleRate;
  updateControls(voice);
  platform_.output().engine().startVoice(voice.spec, voice.controls);
  return true;
}

void SoundDirector::updateControls(Voice& voice) const {
  const SoundDefinition* definition = definitionOf(voice.sound);
  const bool isPlaced = definition != nullptr && voice.options.position;
  const Placing placing = isPlaced ? placeSound(*definition, *voice.options.position, listener_) : Placing();
  if (definition != nullptr) voice.controls.gain = safeGain(definition->volume * voice.options.volume * placing.gain);
  voice.controls.pitch = std::clamp(voice.pitchVariation * voice.options.pitch, kMinPitch, kMaxPitch);
  voice.controls.pan = std::clamp(voice.options.pan + placing.pan, -1.0F, 1.0F);
}

void SoundDirector::sendControls(const Voice& voice) {
  platform_.output().engine().controlVoice(voice.spec.id, voice.controls);
}

void SoundDirector::setListener(Position position) {
  if (!isUsable(position, problems_)) return;
  listener_ = position;
  for (auto& [id, voice] : voices_) {
    if (voice.options.position) move(id, *voice.options.position);
  }
}

void SoundDirector::move(VoiceId voice, Position position) {
  if (!isPlaying(voice) || !isUsable(position, problems_)) return;
  Voice& playing = voices_.find(voice)->second;
  const VoiceControls before = playing.controls;
  playing.options.position = position;
  updateControls(playing);
  if (playing.controls.gain != before.gain || playing.controls.pan != before.pan) sendControls(playing);
}

bool SoundDirector::isPlaying(VoiceId voice) const {
  const auto found = voices_.find(voice);
  return found != voices_.end() && !found->second.controls.isStopped;
}

std::optional<double> SoundDirector::lengthSecondsOf(VoiceId voice) const {
  const auto found = voices_.find(voice);
  return found != voices_.end() ? std::optional(found->second.fileSeconds / found->second.controls.pitch)
                                : std::nullopt;
}

std::vector<StingerView> SoundDirector::waitingStingers() const {
  std::vector<StingerView> views;
  for (const auto& [id, voice] : voices_) {
    const Landing& landing = voice.spec.landing;
    if (voice.hasStarted || voice.controls.isStopped || landing.isAtOnce()) continue;
    views.push_back({voice.sound, landing.beat ? "beat " + formatNumber(*landing.beat)
                                               : std::string(kAtNames[static_cast<std::size_t>(landing.moment)])});
  }
  return views;
}

void SoundDirector::adjust(VoiceId voice, float SoundOptions::*option, float value) {
  if (!isPlaying(voice)) return;
  Voice& playing = voices_.find(voice)->second;
  playing.options.*option = value;
  playing.options = sanitised(playing.options, problems_);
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
    if (isLeftBehind && !loops(voice)) stop(id, kHoldFadeMs);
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
    found->second.hasStarted = true;
    announce_({.type = EventType::soundStarted, .frame = report.frame.count(), .sound = name, .id = report.subject});
  } else if (report.kind == ReportKind::voiceTooLate) {
    problems_.reportOnce({Severity::warning, "sound " + inQuotes(name) + " was dropped, because its atBeat had passed",
                          ProblemCode::badCall, name});
  } else if (report.kind == ReportKind::voiceEnded) {
    // A voice that never reached the audio thread has no frame of its own, and nobody there knew that it was stopped.
    const bool wasDropped = report.finishReason() == FinishReason::dropped;
    announceEnd(found->first, name,
                wasDropped && found->second.controls.isStopped ? FinishReason::stopped : report.finishReason(),
                report.frame.isZero() ? std::nullopt : std::optional(report.frame));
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
    if (!isWaiting(name)) addVoiceOfRule(name);
  }
  if (status_ != Status::playing) {
    // What is left of an effect would be out of place by the time that the output is back.
    for (const auto& [id, voice] : voices_) {
      if (!loops(voice)) stop(id, 0);
    }
  }
  startWaitingVoices();
  for (RuleLoop& loop : ruleLoops_) {
    if (!loop.sound.empty() && loop.voice == VoiceId::none) loop.voice = addVoiceOfRule(loop.sound);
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
      voice.files = filesOf(voice.sound, Need::playedSound, voice.options.loop);
      if (status_ != Status::playing || hasAny(voice.files, Asset::State::loading)) return false;
      if (start(voice)) return true;
      // A rule's loop is tried again, and so starts as soon as its file turns up.
      for (RuleLoop& loop : ruleLoops_) {
        if (loop.voice == id) loop.voice = VoiceId::none;
      }
    }
    announceEnd(id, voice.sound, voice.controls.isStopped ? FinishReason::stopped : FinishReason::dropped);
    voices_.erase(id);
    return true;
  });
}

void SoundDirector::onEngineReplaced() {
  mustLoadAll_ = true;
  std::erase_if(voices_, [this](const auto& voice) {
    const bool goesOn = loops(voice.second) || waitingVoices_.contains(voice.first);
    if (goesOn && !voice.second.controls.isStopped) return false;
    announceEnd(voice.first, voice.second.sound, FinishReason::stopped, OutputFrames());
    return true;
  });
  waitingVoices_.clear();
  for (const auto& [id, voice] : voices_) waitingVoices_.insert(id);
  for (auto& [name, sound] : sounds_) sound.lastStartMicroseconds.reset();
}

}  // namespace segue
