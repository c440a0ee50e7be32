#include "platform-web/worklet/paced_engine.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "platform-web/codecs/fetched_libraries.hpp"

namespace segue::web {
namespace {

/// 50 MB a second at 48 kHz, for about a twentieth of the audio thread's time.
constexpr std::size_t kCopyBytesPerFrame = 1024;
/// Browsers render several quanta at once for each of the device's buffers, and one job is enough for a buffer.
constexpr double kMsBetweenJobs = 12;
constexpr double kMsBetweenReports = 20;
constexpr double kMsBetweenIdleReports = 100;

/// None for a call that opens a player.
AssetId assetOf(const Call& call) {
  if (const auto* file = std::get_if<AddToFile>(&call)) return file->part.file;
  if (const auto* index = std::get_if<SetSeekIndex>(&call)) return index->id;
  if (const auto* clip = std::get_if<AddClip>(&call)) return clip->id;
  if (const auto* unloaded = std::get_if<UnloadAsset>(&call)) return unloaded->id;
  return AssetId::none;
}

}  // namespace

PacedEngine::PacedEngine(int sampleRate, TakeAttachment takeAttachment)
    : takeAttachment_(std::move(takeAttachment)),
      engine_(
          sampleRate, [this](Job job) { jobs_.push_back(std::move(job)); },
          [this](Job job) { urgentJobs_.push_back(std::move(job)); }) {}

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
    enqueue(call);
  }
}

// The calls about one asset stay in one queue, and so in order.
void PacedEngine::enqueue(const Call& call) {
  const auto* file = std::get_if<AddToFile>(&call);
  const bool isOfSound = (file != nullptr && file->part.isOfSound) || std::holds_alternative<AddClip>(call) ||
                         queuedCallsBySound_.contains(assetOf(call));
  if (isOfSound) ++queuedCallsBySound_[assetOf(call)];
  (isOfSound ? sounds_ : music_).calls.push_back(call);
}

// Each quantum is followed by one kind of work. The kinds that are waited for most keenly come first.
void PacedEngine::render(float* interleavedStereo, std::size_t frames) {
  engine_.render(interleavedStereo, frames);
  framesSinceReport_ += static_cast<Frames>(frames);
  framesSinceJob_ += static_cast<Frames>(frames);
  if (std::exchange(hasRunUrgentJob_, false)) return;
  if (!jobs_.empty() && framesSinceJob_ >= framesIn(kMsBetweenJobs, engine_.sampleRate())) {
    framesSinceJob_ = 0;
    runNext(jobs_);
  } else if (!urgentJobs_.empty()) {
    runNext(urgentJobs_);
  } else {
    std::size_t bytesLeft = kCopyBytesPerFrame * frames;
    for (Queue* queue : {&music_, &sounds_}) workThrough(*queue, bytesLeft);
  }
  startWaitingVoices();
}

void PacedEngine::catchUp() {
  std::size_t bytesLeft = std::numeric_limits<std::size_t>::max();
  for (Queue* queue : {&music_, &sounds_}) workThrough(*queue, bytesLeft);
  for (auto* jobs : {&jobs_, &urgentJobs_}) {
    while (!jobs->empty()) runNext(*jobs);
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

void PacedEngine::runNext(std::deque<Job>& jobs) {
  const Job job = std::move(jobs.front());
  jobs.pop_front();
  if (const Completion completion = job()) completion();
}

void PacedEngine::workThrough(Queue& queue, std::size_t& bytesLeft) {
  for (; !queue.calls.empty() && finish(queue, bytesLeft); queue.calls.pop_front()) {
    const AssetId asset = assetOf(queue.calls.front());
    if (&queue == &sounds_ && --queuedCallsBySound_[asset] == 0) queuedCallsBySound_.erase(asset);
  }
}

template <typename Element>
bool PacedEngine::fill(std::vector<Element>& into, const Attachment& attachment, std::size_t& bytesLeft) {
  const std::size_t filled = into.size();
  const std::size_t wanted = attachment.size / sizeof(Element);
  const std::size_t count = std::min(wanted - filled, bytesLeft / sizeof(Element));
  into.reserve(wanted);
  into.resize(filled + count);
  if (count > 0) takeAttachment_(attachment.number, into.data() + filled, count * sizeof(Element));
  bytesLeft -= count * sizeof(Element);
  return into.size() == wanted;
}

bool PacedEngine::finish(Queue& queue, std::size_t& bytesLeft) {
  const Call& call = queue.calls.front();
  if (const auto* file = std::get_if<AddToFile>(&call)) {
    if (!fill(queue.bytes, file->bytes, bytesLeft)) return false;
    engine_.addToFile(file->part, std::exchange(queue.bytes, {}));
  } else if (const auto* index = std::get_if<SetSeekIndex>(&call)) {
    const bool isWhole = fill(queue.bytes, index->bytes, bytesLeft);
    makeRoomForImage(index->bytes.size, queue.bytes.size());
    if (!isWhole) return false;
    engine_.setSeekIndex(index->id, std::exchange(queue.bytes, {}));
  } else if (const auto* clip = std::get_if<AddClip>(&call)) {
    if (!fill(queue.samples, clip->samples, bytesLeft)) return false;
    engine_.addClip(clip->id, {.layout = clip->layout, .samples = std::exchange(queue.samples, {})});
  } else if (const auto* unloaded = std::get_if<UnloadAsset>(&call)) {
    engine_.unloadAsset(unloaded->id);
  } else if (const auto* player = std::get_if<PlayerSpec>(&call)) {
    engine_.openPlayer(*player);
  }
  return true;
}

void PacedEngine::startVoice(const StartVoice& start) {
  if (queuedCallsBySound_.contains(start.spec.asset)) {
    // Its asset goes ahead of all but the first call, which may be half copied.
    std::stable_partition(sounds_.calls.begin() + 1, sounds_.calls.end(),
                          [&](const Call& call) { return assetOf(call) == start.spec.asset; });
    return waitingVoices_.push_back(start);
  }
  engine_.startVoice(start.spec, start.controls);
  // A sound that is decoded as it plays is opened now, so that it starts with the next quantum as any other does.
  if (!urgentJobs_.empty() && !std::exchange(hasRunUrgentJob_, true)) runNext(urgentJobs_);
}

void PacedEngine::controlVoice(const ControlVoice& control) {
  const auto waiting =
      std::ranges::find(waitingVoices_, control.id, [](const StartVoice& voice) { return voice.spec.id; });
  if (waiting == waitingVoices_.end()) return engine_.controlVoice(control.id, control.controls);
  waiting->controls = control.controls;
}

void PacedEngine::startWaitingVoices() {
  std::erase_if(waitingVoices_, [this](const StartVoice& voice) {
    VoiceSpec spec = voice.spec;
    const bool hasAsset = !queuedCallsBySound_.contains(spec.asset);
    if (!hasAsset && !voice.controls.isStopped) return false;
    // The engine ends a voice that has no asset, so one that was stopped meanwhile is never heard.
    if (!hasAsset) spec.asset = AssetId::none;
    engine_.startVoice(spec, voice.controls);
    return true;
  });
}

}  // namespace segue::web
