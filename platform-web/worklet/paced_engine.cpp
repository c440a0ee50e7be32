#include "platform-web/worklet/paced_engine.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace segue::web {
namespace {

/// 50 MB a second at 48 kHz, for about a twentieth of the audio thread's time.
constexpr std::size_t kCopyBytesPerFrame = 1024;
/// Browsers render several quanta at once for each of the device's buffers, and one job is enough for a buffer.
constexpr double kMsBetweenJobs = 12;
/// Any later, and an effect is better dropped.
constexpr double kMaxEffectWaitMs = 50;
constexpr double kMsBetweenReports = 20;
constexpr double kMsBetweenIdleReports = 100;

}  // namespace

PacedEngine::PacedEngine(int sampleRate, TakeAsset takeAsset)
    : takeAsset_(std::move(takeAsset)), engine_(sampleRate, [this](Job job) { jobs_.push_back(std::move(job)); }) {}

void PacedEngine::receive(std::span<const std::uint8_t> message) {
  MessageReader read{message};
  Call call;
  read(call);
  if (std::holds_alternative<SetPlan>(call)) {
    carryPlan(plan_, read);
    engine_.setPlan(plan_);
  } else if (const auto* start = std::get_if<StartVoice>(&call)) {
    startVoice(*start);
  } else if (const auto* control = std::get_if<ControlVoice>(&call)) {
    controlVoice(*control);
  } else {
    calls_.push_back(call);
  }
}

void PacedEngine::render(float* interleavedStereo, std::size_t frames) {
  engine_.render(interleavedStereo, frames);
  frame_ += static_cast<Frames>(frames);
  framesSinceReport_ += static_cast<Frames>(frames);
  framesSinceJob_ += static_cast<Frames>(frames);
  if (jobs_.empty()) {
    workThroughCalls(kCopyBytesPerFrame * frames);
  } else if (framesSinceJob_ >= framesIn(kMsBetweenJobs, engine_.sampleRate())) {
    runNextJob();
  }
  startWaitingVoices();
}

void PacedEngine::catchUp() {
  while (!jobs_.empty() || !calls_.empty()) {
    while (!jobs_.empty()) runNextJob();
    workThroughCalls(std::numeric_limits<std::size_t>::max());
  }
}

std::span<const std::uint8_t> PacedEngine::takeReport() {
  const EngineStatus& status = engine_.status();
  const bool isIdle = status.playerCount == 0 && status.voices == 0;
  const Frames interval = framesIn(isIdle ? kMsBetweenIdleReports : kMsBetweenReports, engine_.sampleRate());
  std::optional<Report> event = engine_.pollReport();
  if (!event && framesSinceReport_ < interval && status.planNumber == planReported_) return {};

  framesSinceReport_ = 0;
  planReported_ = status.planNumber;
  report_.clear();
  MessageWriter write{report_};
  carryStatus(status, write);
  for (; event; event = engine_.pollReport()) write(*event);
  return report_;
}

void PacedEngine::runNextJob() {
  const Job job = std::move(jobs_.front());
  jobs_.pop_front();
  framesSinceJob_ = 0;
  if (const Completion completion = job()) completion();
}

void PacedEngine::workThroughCalls(std::size_t maxBytes) {
  while (jobs_.empty() && !calls_.empty() && finish(calls_.front(), maxBytes)) calls_.pop_front();
}

template <typename Element>
bool PacedEngine::fill(std::vector<Element>& asset, std::size_t size, std::size_t& bytesLeft) {
  const std::size_t filled = asset.size();
  const std::size_t wanted = size / sizeof(Element);
  const std::size_t count = std::min(wanted - filled, bytesLeft / sizeof(Element));
  asset.reserve(wanted);
  asset.resize(filled + count);
  if (count > 0) takeAsset_(asset.data() + filled, count * sizeof(Element));
  bytesLeft -= count * sizeof(Element);
  return asset.size() == wanted;
}

bool PacedEngine::finish(const Call& call, std::size_t& bytesLeft) {
  if (const auto* file = std::get_if<AddFile>(&call)) {
    if (!fill(incomingFile_, file->size, bytesLeft)) return false;
    engine_.addFile(file->id, std::exchange(incomingFile_, {}));
  } else if (const auto* clip = std::get_if<AddClip>(&call)) {
    if (!fill(incomingSamples_, clip->size, bytesLeft)) return false;
    engine_.addClip(clip->id, {.layout = clip->layout, .samples = std::exchange(incomingSamples_, {})});
  } else if (const auto* unloaded = std::get_if<UnloadAsset>(&call)) {
    engine_.unloadAsset(unloaded->id);
  } else if (const auto* player = std::get_if<PlayerSpec>(&call)) {
    engine_.openPlayer(*player);
  }
  return true;
}

void PacedEngine::startVoice(const StartVoice& start) {
  const AddClip* clip = incomingClip(start.spec.clip);
  if (clip == nullptr) return engine_.startVoice(start.spec, start.controls);
  const bool isPatient = start.mayBeLate || !clip->layout.loopLength.isZero();
  waitingVoices_.push_back({start, isPatient ? kForever : frame_ + framesIn(kMaxEffectWaitMs, engine_.sampleRate())});
}

void PacedEngine::controlVoice(const ControlVoice& control) {
  const auto waiting =
      std::ranges::find(waitingVoices_, control.id, [](const WaitingVoice& voice) { return voice.start.spec.id; });
  if (waiting == waitingVoices_.end()) return engine_.controlVoice(control.id, control.controls);
  waiting->start.controls = control.controls;
  if (control.controls.isStopped) waiting->deadline = frame_;
}

const AddClip* PacedEngine::incomingClip(AssetId id) const {
  for (const Call& call : calls_) {
    const auto* clip = std::get_if<AddClip>(&call);
    if (clip != nullptr && clip->id == id) return clip;
  }
  return nullptr;
}

// The engine ends a voice whose clip it lacks, so one that has run out of time is never heard.
void PacedEngine::startWaitingVoices() {
  std::erase_if(waitingVoices_, [this](const WaitingVoice& voice) {
    const bool isDue = frame_ >= voice.deadline || incomingClip(voice.start.spec.clip) == nullptr;
    if (isDue) engine_.startVoice(voice.start.spec, voice.start.controls);
    return isDue;
  });
}

}  // namespace segue::web
