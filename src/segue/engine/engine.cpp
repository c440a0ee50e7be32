#include "segue/engine/engine.hpp"

#include <algorithm>
#include <utility>

#include "segue/engine/mailboxes.hpp"
#include "segue/engine/player_opener.hpp"
#include "segue/engine/renderer.hpp"

namespace segue {

Engine::Engine(int sampleRate, std::function<void(Job)> runJob, std::function<void(Job)> runUrgentJob)
    : sampleRate_(sampleRate),
      runJob_(runJob ? std::move(runJob) : [](const Job& job) { job()(); }),
      runUrgentJob_(runUrgentJob ? std::move(runUrgentJob) : runJob_),
      mailboxes_(std::make_unique<Mailboxes>()),
      renderer_(std::make_unique<Renderer>(sampleRate, *mailboxes_)),
      opener_(std::make_unique<PlayerOpener>(sampleRate, renderer_->reporter(), runJob_,
                                             std::bind_front(&Engine::onPlayerOpened, this))) {}

Engine::~Engine() = default;

void Engine::addToFile(const FilePart& part, Bytes bytes) {
  std::shared_ptr<EncodedFile>& file = files_[part.file];
  if (!file) file = std::make_shared<EncodedFile>();
  file->append(std::move(bytes), part.expectedBytes);
}

void Engine::setSeekIndex(AssetId file, Bytes index) { files_.find(file)->second->setSeekIndex(std::move(index)); }

void Engine::addClip(AssetId id, Clip clip) { clips_[id] = std::make_shared<const Clip>(std::move(clip)); }

void Engine::unloadAsset(AssetId id) {
  if (auto file = files_.extract(id)) freeInJob(std::move(file.mapped()));
  if (auto clip = clips_.extract(id)) freeInJob(std::move(clip.mapped()));
}

// Freeing megabytes takes longer than a game's call may.
void Engine::freeInJob(std::shared_ptr<const void> owner) {
  if (owner.use_count() != 1) return;
  runUrgentJob_([last = std::move(owner)]() mutable -> Completion {
    last.reset();
    return [] {};
  });
}

void Engine::openPlayer(const PlayerSpec& spec) {
  std::vector<std::shared_ptr<EncodedFile>> files;
  for (const StemSpec& stem : std::span(spec.stems).first(spec.stemCount)) {
    for (const AssetId id : {stem.file, stem.intro}) {
      if (id == AssetId::none) continue;
      const auto file = files_.find(id);
      if (file == files_.end()) return onPlayerOpened(spec, nullptr);
      files.push_back(file->second);
    }
  }
  opener_->open(spec, std::move(files));
}

void Engine::onPlayerOpened(const PlayerSpec& spec, std::shared_ptr<Player> player) {
  if (player) {
    mailboxes_->newPlayers.enqueue(player.get());
    (spec.isExtension ? extensions_.emplace_back() : players_[spec.id]) = std::move(player);
  } else if (spec.isExtension) {
    refusals_.push_back(Report::about(spec.id, spec.channel, ReportKind::playerExtended));
  } else {
    refusals_.push_back(Report::about(spec.id, spec.channel, ReportKind::playerUnreadable));
    refusals_.push_back(Report::about(spec.id, spec.channel, ReportKind::playerReleased));
  }
}

void Engine::setPlan(const Plan& plan) {
  if (!reverb_ && plan.mix.usesReverb) {
    reverb_ = std::make_unique<Reverb>(sampleRate_);
    mailboxes_->reverb = reverb_.get();
  }
  if (!speedFilter_ && plan.mix.usesSpeed) {
    speedFilter_ = std::make_unique<SpeedFilter>();
    mailboxes_->speedFilter = speedFilter_.get();
  }
  mailboxes_->plan.publish(plan);
}

void Engine::startVoice(const VoiceSpec& spec, const VoiceControls& controls) {
  const auto clip = clips_.find(spec.asset);
  const auto file = files_.find(spec.asset);
  if (clip == clips_.end() && file == files_.end())
    return refusals_.push_back(Report::ofEnd(spec.id, FinishReason::dropped));
  SharedVoice& voice = *(voices_[spec.id] = std::make_unique<SharedVoice>());
  voice.spec = spec;
  voice.controls.publish(controls);
  if (clip != clips_.end()) {
    voice.clip = clip->second;
    mailboxes_->newVoices.enqueue(&voice);
    return;
  }
  voicesToOpen_.emplace_back(spec.id, file->second->view());
  if (voicesToOpen_.size() == 1) openNextVoice();
}

void Engine::openNextVoice() {
  const auto& [id, file] = voicesToOpen_.front();
  runUrgentJob_([view = file, loop = voices_.find(id)->second->spec.loop, self = std::weak_ptr(self_)]() -> Completion {
    std::optional<Source> source = Source::open(view, loop);
    auto stream = source ? std::make_shared<ClipStream>(std::move(*source), loop) : nullptr;
    return [self, stream] {
      if (const auto engine = self.lock()) (*engine)->onVoiceOpened(stream);
    };
  });
}

void Engine::onVoiceOpened(std::shared_ptr<ClipStream> stream) {
  SharedVoice& voice = *voices_.find(voicesToOpen_.front().first)->second;
  voicesToOpen_.pop_front();
  voice.stream = std::move(stream);
  if (voice.stream) {
    mailboxes_->newVoices.enqueue(&voice);
  } else {
    refusals_.push_back(Report::ofEnd(voice.spec.id, FinishReason::dropped));
  }
  if (!voicesToOpen_.empty()) openNextVoice();
}

void Engine::controlVoice(VoiceId id, const VoiceControls& controls) {
  const auto voice = voices_.find(id);
  if (voice != voices_.end()) voice->second->controls.publish(controls);
}

std::optional<Report> Engine::pollReport() {
  Report report;
  const bool isRefusal = !refusals_.empty();
  if (isRefusal) {
    report = refusals_.front();
    refusals_.pop_front();
  } else if (!mailboxes_->reports.try_dequeue(report)) {
    return std::nullopt;
  }
  if (report.kind == ReportKind::playerReleased) {
    auto player = players_.extract(report.player());
    if (player && player.mapped()->isSlowToFree()) freeInJob(std::move(player.mapped()));
  } else if (report.kind == ReportKind::playerExtended && !isRefusal) {
    freeInJob(std::move(extensions_.front()));
    extensions_.pop_front();
  } else if (report.kind == ReportKind::voiceEnded) {
    if (auto voice = voices_.extract(report.voice())) {
      freeInJob(std::move(voice.mapped()->clip));
      freeInJob(std::move(voice.mapped()->stream));
    }
  }
  return report;
}

const EngineStatus& Engine::status() {
  mailboxes_->status.refresh();
  return mailboxes_->status.value();
}

void Engine::render(float* interleavedStereo, std::size_t frames) {
  renderer_->render(interleavedStereo, frames, /*stopsAtReport=*/false);
}

Rendered Engine::renderUntilReport(float* interleavedStereo, std::size_t frames) {
  return renderer_->render(interleavedStereo, frames, /*stopsAtReport=*/true);
}

}  // namespace segue
