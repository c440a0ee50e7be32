#include "segue/platform/offline.hpp"

#include <deque>
#include <utility>

#include "segue/base/too_large.hpp"
#include "segue/engine/engine.hpp"
#include "segue/platform/sample_rate.hpp"

namespace segue {
namespace {

class OfflinePlatform final : public Platform, Output, AssetSource {
 public:
  OfflinePlatform(const SampleRate& rate, ReadFile read, std::function<void(const Problem&)> log)
      : engine_(rate.hertz), read_(std::move(read)), log_(std::move(log)) {
    if (!rate.problem) return;
    loads_.emplace_back([this, rate]() -> Completion { return [this, rate] { listener_->onProblem(*rate.problem); }; });
  }

  void start(PlatformListener& listener) override { listener_ = &listener; }
  void stop() override { loads_.clear(); }

  void afterCall() override {
    while (!loads_.empty()) {
      for (const Job& job : std::exchange(loads_, {})) job()();
      listener_->pump();
    }
  }

  Output& output() override { return *this; }
  AssetSource& assets() override { return *this; }
  SettingsStore* settingsStore() override { return nullptr; }
  [[nodiscard]] std::int64_t nowMicroseconds() const override { return frame_ * 1000000 / sampleRate(); }
  [[nodiscard]] std::uint64_t randomSeed() override { return 0; }
  void log(const Problem& problem) override { log_(problem); }

  // The director answers each event on the frame that it happened, so that the size of a block changes nothing.
  bool render(float* interleavedStereo, std::size_t frames) override {
    for (std::size_t done = 0; done < frames;) {
      const Rendered rendered = engine_.renderUntilReport(interleavedStereo + 2 * done, frames - done);
      done += rendered.frames;
      frame_ += static_cast<Frames>(rendered.frames);
      if (!rendered.hasNewReports) continue;
      listener_->pump();
      afterCall();
    }
    return true;
  }

 private:
  EngineLink& engine() override { return engine_; }
  [[nodiscard]] OutputState state() const override { return OutputState::running; }
  [[nodiscard]] int sampleRate() const override { return engine_.sampleRate(); }
  [[nodiscard]] Frames heardFrame() const override { return frame_; }
  [[nodiscard]] float renderLoad() const override { return 0; }

  void load(LoadId /*id*/, LoadRequest request) override {
    runJob([this, request = std::move(request)] { return request.digest(read_(request.path, request.maxBytes)); });
  }
  void runJob(Job job) override { loads_.push_back(std::move(job)); }
  [[nodiscard]] LoadPacing pacing() const override { return {.isOneAtATime = true}; }

  Engine engine_;
  ReadFile read_;
  std::function<void(const Problem&)> log_;
  PlatformListener* listener_ = nullptr;
  std::deque<Job> loads_;
  Frames frame_ = 0;
};

}  // namespace

ReadFile readThrough(ReadCallback read) {
  return [read = std::move(read)](const std::string& path, std::size_t maxBytes) -> Result<Bytes> {
    std::optional<Bytes> bytes = read(path);
    if (!bytes) return Failure{"the game's read callback has no such file"};
    if (bytes->size() > maxBytes) return fileTooLarge(maxBytes);
    return std::move(*bytes);
  };
}

std::unique_ptr<Platform> makeOfflinePlatform(int sampleRate, ReadFile read, std::function<void(const Problem&)> log) {
  return std::make_unique<OfflinePlatform>(SampleRate(sampleRate), std::move(read), std::move(log));
}

}  // namespace segue
