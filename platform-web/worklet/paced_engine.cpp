#include "platform-web/worklet/paced_engine.hpp"

#include <algorithm>
#include <cstring>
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

template <typename Value>
void append(Bytes& bytes, const Value& value) {
  bytes.resize(bytes.size() + sizeof value);
  std::memcpy(bytes.data() + bytes.size() - sizeof value, &value, sizeof value);
}

}  // namespace

PacedEngine::PacedEngine(int sampleRate, TakeAsset takeAsset)
    : takeAsset_(std::move(takeAsset)), engine_(sampleRate, [this](Job job) { jobs_.push_back(std::move(job)); }) {}

void PacedEngine::receive(const Call& call) {
  if (const auto* plan = std::get_if<Plan>(&call)) {
    engine_.setPlan(*plan);
  } else if (const auto* effect = std::get_if<SendEffect>(&call)) {
    receiveEffect(*effect);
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
  releaseHeldEffects();
}

void PacedEngine::catchUp() {
  while (!jobs_.empty() || !calls_.empty()) {
    while (!jobs_.empty()) runNextJob();
    workThroughCalls(std::numeric_limits<std::size_t>::max());
  }
}

std::span<const std::uint8_t> PacedEngine::takeReport() {
  const EngineStatus& status = engine_.status();
  const bool isIdle = status.songCount == 0 && status.voices == 0;
  const Frames interval = framesIn(isIdle ? kMsBetweenIdleReports : kMsBetweenReports, engine_.sampleRate());
  std::optional<Report> event = engine_.pollReport();
  if (!event && framesSinceReport_ < interval && status.planNumber == planReported_) return {};

  framesSinceReport_ = 0;
  planReported_ = status.planNumber;
  report_.clear();
  append(report_, status);
  for (; event; event = engine_.pollReport()) append(report_, *event);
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
  } else if (const auto* droppedFile = std::get_if<DropFile>(&call)) {
    engine_.dropFile(droppedFile->id);
  } else if (const auto* droppedClip = std::get_if<DropClip>(&call)) {
    engine_.dropClip(droppedClip->id);
  } else if (const auto* song = std::get_if<PlayerSpec>(&call)) {
    engine_.openPlayer(*song);
  }
  return true;
}

void PacedEngine::receiveEffect(const SendEffect& effect) {
  const EffectCommand& command = effect.command;
  const auto isSameVoice = [&](const HeldEffect& held) { return held.command.voice == command.voice; };
  const auto earlier = std::ranges::find_if(heldEffects_, isSameVoice);
  const AddClip* clip = command.verb == EffectVerb::start ? incomingClip(command.clip) : nullptr;
  if (earlier != heldEffects_.end()) {
    heldEffects_.push_back({command, earlier->deadline});
    // A voice that is stopped before it has started is never heard.
    for (HeldEffect& held : heldEffects_) {
      if (command.verb == EffectVerb::stop && isSameVoice(held)) held.deadline = frame_;
    }
  } else if (clip != nullptr) {
    const bool isPatient = effect.mayBeLate || clip->layout.loopLength > 0;
    heldEffects_.push_back({command, isPatient ? kForever : frame_ + framesIn(kMaxEffectWaitMs, engine_.sampleRate())});
  } else {
    engine_.send(command);
  }
}

const AddClip* PacedEngine::incomingClip(ClipId id) const {
  for (const Call& call : calls_) {
    const auto* clip = std::get_if<AddClip>(&call);
    if (clip != nullptr && clip->id == id) return clip;
  }
  return nullptr;
}

void PacedEngine::releaseHeldEffects() {
  // Every command names its voice's clip. The engine ends a voice whose clip it lacks.
  std::erase_if(heldEffects_, [this](const HeldEffect& held) {
    const bool isDue = frame_ >= held.deadline || incomingClip(held.command.clip) == nullptr;
    if (isDue) engine_.send(held.command);
    return isDue;
  });
}

}  // namespace segue::web
