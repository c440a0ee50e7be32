#include "segue/engine/engine.hpp"

#include <utility>

#include "segue/engine/mailboxes.hpp"
#include "segue/engine/player_opener.hpp"
#include "segue/engine/renderer.hpp"

namespace segue {

Engine::Engine(int sampleRate, std::function<void(Job)> runJob)
    : sampleRate_(sampleRate),
      runJob_(runJob ? std::move(runJob) : [](const Job& job) { job()(); }),
      mailboxes_(std::make_unique<Mailboxes>()),
      renderer_(std::make_unique<Renderer>(sampleRate, *mailboxes_)),
      opener_(std::make_unique<PlayerOpener>(sampleRate, renderer_->reporter(), runJob_,
                                             std::bind_front(&Engine::onPlayerOpened, this))) {}

Engine::~Engine() = default;

void Engine::addFile(AssetId id, Bytes bytes) { files_[id] = std::make_shared<TrackFile>(TrackFile{std::move(bytes)}); }

void Engine::addClip(AssetId id, Clip clip) { clips_[id] = std::make_shared<const Clip>(std::move(clip)); }

void Engine::unloadAsset(AssetId id) {
  if (auto file = files_.extract(id)) freeInJob(std::move(file.mapped()));
  if (auto clip = clips_.extract(id)) freeInJob(std::move(clip.mapped()));
}

// Freeing megabytes takes longer than a game's call may.
void Engine::freeInJob(std::shared_ptr<const void> owner) {
  if (owner.use_count() > 1) return;
  runJob_([last = std::move(owner)]() mutable -> Completion {
    last.reset();
    return [] {};
  });
}

void Engine::openPlayer(const PlayerSpec& spec) {
  std::vector<std::shared_ptr<TrackFile>> files;
  for (const StemSpec& stem : std::span(spec.stems).first(spec.stemCount)) {
    const auto file = files_.find(stem.file);
    if (file == files_.end()) return onPlayerOpened(spec, nullptr);
    files.push_back(file->second);
  }
  opener_->open(spec, std::move(files));
}

void Engine::onPlayerOpened(const PlayerSpec& spec, std::shared_ptr<Player> player) {
  if (player) {
    mailboxes_->newPlayers.enqueue(player.get());
    players_[spec.id] = std::move(player);
  } else {
    refusals_.push_back(Report::about(spec.id, spec.channel, ReportKind::playerUnreadable));
    refusals_.push_back(Report::about(spec.id, spec.channel, ReportKind::playerReleased));
  }
}

void Engine::setPlan(const Plan& plan) { mailboxes_->plan.publish(plan); }

void Engine::startVoice(const VoiceSpec& spec, const VoiceControls& controls) {
  const auto clip = clips_.find(spec.clip);
  if (clip == clips_.end()) return refusals_.push_back(Report::about(spec.id, ReportKind::voiceEnded));
  SharedVoice& voice = *(voices_[spec.id] = std::make_unique<SharedVoice>());
  voice.spec = spec;
  voice.clip = clip->second;
  voice.controls.publish(controls);
  mailboxes_->newVoices.enqueue(&voice);
}

void Engine::controlVoice(VoiceId id, const VoiceControls& controls) {
  const auto voice = voices_.find(id);
  if (voice != voices_.end()) voice->second->controls.publish(controls);
}

std::optional<Report> Engine::pollReport() {
  Report report;
  if (!refusals_.empty()) {
    report = refusals_.front();
    refusals_.pop_front();
  } else if (!mailboxes_->reports.try_dequeue(report)) {
    return std::nullopt;
  }
  if (report.kind == ReportKind::playerReleased) {
    auto player = players_.extract(report.player());
    if (player && player.mapped()->isSlowToFree()) freeInJob(std::move(player.mapped()));
  } else if (report.kind == ReportKind::voiceEnded) {
    if (auto voice = voices_.extract(report.voice())) freeInJob(std::move(voice.mapped()->clip));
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
