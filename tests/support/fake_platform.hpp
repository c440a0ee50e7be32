#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "segue/platform/platform.hpp"
#include "support/late_engine.hpp"

namespace segue::test {

/// A platform in which nothing happens until the test says so: loads, storage, the output's state, and the moment at
/// which the director hears from the engine.
class FakePlatform final : public Platform, Output, AssetSource, SettingsStore {
 public:
  FakePlatform(int sampleRate, ReadCallback read);

  /// Finishes one load or engine job, counted from the oldest.
  void finish(std::size_t index);
  /// Finishes the oldest load of this path.
  void finishLoad(const std::string& path);
  /// Finishes all work, and what that leads to, but for loads of this path. "*" holds back every load.
  void finishAll(const std::string& heldBack = "-");
  /// The paths of the loads that have begun and not ended, oldest first.
  [[nodiscard]] std::vector<std::string> loadsUnderWay() const;
  // As a network does, for a load that is under way.
  void tellSize(const std::string& path);
  void deliverStart(const std::string& path, std::size_t bytes);
  void delay(const std::string& path, const std::string& cause);
  [[nodiscard]] std::size_t unfinished() const { return work_.size(); }
  /// Its first answer was a provisional one with no text. This gives `stored`.
  void answerSettings();
  /// As a store does whose 2 s have run out.
  void giveUpOnSettings();
  void setState(OutputState state);
  /// Time passes for the engine only while the output is running.
  bool render(float* interleavedStereo, std::size_t frames) override;
  /// From now on, what the engine reports reaches the director this much later. 0 also delivers all that is under way.
  void delayReports(Frames frames) { engine_->delayFrames = frames; }
  void pump() { listener_->pump(); }
  void replaceEngine(int sampleRate);
  void changeFile(const std::string& path);

  std::optional<std::string> stored;
  std::vector<std::string> loadedPaths;
  Frames latencyFrames = 0;
  LoadPacing loadPacing{.backgroundLoads = 1000};
  bool canCancel = true;
  SizeFinder findSize;

 private:
  struct Work {
    std::string path;
    Job job;
    LoadId load = LoadId::none;
    LoadRequest request{};
  };

  void start(PlatformListener& listener) override { listener_ = &listener; }
  void stop() override { work_.clear(); }
  Output& output() override { return *this; }
  AssetSource& assets() override { return *this; }
  SettingsStore* settingsStore() override { return this; }
  [[nodiscard]] std::int64_t nowMicroseconds() const override { return microseconds_; }
  [[nodiscard]] std::uint64_t randomSeed() override { return 1; }
  void log(const Problem& /*problem*/) override {}

  EngineLink& engine() override { return *engine_; }
  [[nodiscard]] OutputState state() const override { return state_; }
  [[nodiscard]] int sampleRate() const override { return engine_->sampleRate(); }
  [[nodiscard]] Frames heardFrame() const override { return frame_ - latencyFrames; }
  [[nodiscard]] float renderLoad() const override { return 0; }

  void load(LoadId id, LoadRequest request) override;
  bool cancel(LoadId id) override;
  void runJob(Job job) override { work_.push_back({"", std::move(job)}); }
  [[nodiscard]] LoadPacing pacing() const override { return loadPacing; }
  [[nodiscard]] SizeFinder sizeFinder() const override { return findSize; }

  [[nodiscard]] std::string name() const override { return "settings.json"; }
  SettingsAnswer load(SettingsListener& listener) override;
  void save(std::optional<std::string> changes) override;
  void carryOutSaves();

  [[nodiscard]] LoadRequest requestFor(const std::string& path) const;
  void makeEngine(int sampleRate);

  ReadCallback read_;
  PlatformListener* listener_ = nullptr;
  std::unique_ptr<LateEngine> engine_;
  std::deque<Work> work_;
  SettingsListener* settingsListener_ = nullptr;
  bool hasAnswered_ = false;
  std::vector<std::optional<std::string>> saves_;
  OutputState state_ = OutputState::running;
  Frames frame_ = 0;
  std::int64_t microseconds_ = 0;
};

}  // namespace segue::test
