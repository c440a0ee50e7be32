#include "segue/engine/engine.hpp"

#include <utility>

#include "segue/engine/mailboxes.hpp"
#include "segue/engine/renderer.hpp"

namespace segue {

Engine::Engine(int sampleRate, std::function<void(Job)> runJob)
    : sampleRate_(sampleRate),
      runJob_(runJob ? std::move(runJob) : [](const Job& job) { job()(); }),
      self_(std::make_shared<Engine*>(this)),
      mailboxes_(std::make_unique<Mailboxes>()),
      renderer_(std::make_unique<Renderer>(sampleRate, *mailboxes_)) {}

Engine::~Engine() = default;

void Engine::addFile(FileId id, Bytes bytes) { files_[id] = std::make_shared<const Bytes>(std::move(bytes)); }

void Engine::dropFile(FileId id) { discard(files_, id); }

void Engine::addClip(ClipId id, Clip clip) { clips_[id] = std::make_shared<const Clip>(std::move(clip)); }

void Engine::dropClip(ClipId id) { discard(clips_, id); }

template <typename Owners>
void Engine::discard(Owners& owners, std::uint32_t id) {
  auto owner = owners.extract(id);
  if (!owner || owner.mapped().use_count() > 1) return;
  // Freeing megabytes takes longer than a game's call may.
  runJob_([last = std::move(owner.mapped())]() mutable -> Completion {
    last.reset();
    return [] {};
  });
}

struct Engine::Opening {
  PlayerSpec spec;
  std::deque<std::shared_ptr<const Bytes>> filesLeft{};
  std::shared_ptr<Stems> song{};
};

void Engine::openPlayer(const PlayerSpec& spec) {
  auto opening = std::make_shared<Opening>(Opening{spec});
  for (std::size_t stem = 0; stem < spec.stemCount; ++stem) {
    const auto file = files_.find(spec.stems[stem].file);
    opening->filesLeft.push_back(file != files_.end() ? file->second : std::make_shared<const Bytes>());
  }
  continueOpening(opening);
}

// One step to a job: in a worklet, jobs share the audio thread and must fit between its quanta.
void Engine::continueOpening(const std::shared_ptr<Opening>& opening) {
  runJob_([opening, rate = sampleRate_, self = std::weak_ptr(self_)]() -> Completion {
    bool readable = true;
    if (opening->song) {
      readable = opening->song->openStem(std::move(opening->filesLeft.front()));
      opening->filesLeft.pop_front();
    } else {
      opening->song = std::make_shared<Stems>(opening->spec, rate);
    }
    return [opening, readable, self] {
      if (const auto engine = self.lock()) (*engine)->afterOpeningStep(opening, readable);
    };
  });
}

void Engine::afterOpeningStep(const std::shared_ptr<Opening>& opening, bool readable) {
  const PlayerId id = opening->spec.id;
  if (!readable) {
    refusals_.push_back({.what = ReportKind::playerUnreadable, .id = id});
    refusals_.push_back({.what = ReportKind::playerReleased, .id = id});
  } else if (!opening->filesLeft.empty()) {
    continueOpening(opening);
  } else {
    mailboxes_->songs.enqueue(opening->song.get());
    songs_[id] = std::move(opening->song);
  }
}

void Engine::setPlan(const Plan& plan) {
  mailboxes_->plan.draft() = plan;
  mailboxes_->plan.publish();
}

void Engine::send(const EffectCommand& command) {
  if (command.verb == EffectVerb::start) {
    const auto clip = clips_.find(command.clip);
    if (clip != clips_.end() && mailboxes_->effects.try_enqueue({command, clip->second.get()})) {
      voiceClips_[command.voice] = clip->second;
    } else {
      refusals_.push_back({.what = ReportKind::voiceEnded, .id = command.voice});
    }
  } else if (command.verb == EffectVerb::adjust) {
    mailboxes_->effects.try_enqueue({command});
  } else {
    mailboxes_->effects.enqueue({command});  // A lost stop would leave a loop playing for ever.
  }
}

std::optional<Report> Engine::pollReport() {
  Report event;
  if (!refusals_.empty()) {
    event = refusals_.front();
    refusals_.pop_front();
  } else if (!mailboxes_->events.try_dequeue(event)) {
    return std::nullopt;
  }
  if (event.what == ReportKind::playerReleased) discard(songs_, event.id);
  if (event.what == ReportKind::voiceEnded) discard(voiceClips_, event.id);
  return event;
}

const EngineStatus& Engine::status() {
  mailboxes_->status.refresh();
  return mailboxes_->status.value();
}

void Engine::render(float* interleavedStereo, std::size_t frames) {
  renderer_->render(interleavedStereo, frames, false);
}

Rendered Engine::renderUntilNews(float* interleavedStereo, std::size_t frames) {
  return renderer_->render(interleavedStereo, frames, true);
}

}  // namespace segue
