#pragma once

#include <deque>
#include <utility>

#include "segue/engine/engine.hpp"

namespace segue::test {

/// An engine whose reports and status reach the director late, as they do over a busy page's port.
class LateEngine final : public EngineLink {
 public:
  LateEngine(int sampleRate, std::function<void(Job)> runJob) : engine_(sampleRate, std::move(runJob)) {}

  void addToFile(const FilePart& part, Bytes bytes) override { engine_.addToFile(part, std::move(bytes)); }
  void setSeekIndex(AssetId file, Bytes index) override { engine_.setSeekIndex(file, std::move(index)); }
  void addClip(AssetId id, Clip clip) override { engine_.addClip(id, std::move(clip)); }
  void unloadAsset(AssetId id) override { engine_.unloadAsset(id); }
  void openPlayer(const PlayerSpec& spec) override { engine_.openPlayer(spec); }
  void setPlan(const Plan& plan) override { engine_.setPlan(plan); }
  void startVoice(const VoiceSpec& spec, const VoiceControls& controls) override { engine_.startVoice(spec, controls); }
  void controlVoice(VoiceId id, const VoiceControls& controls) override { engine_.controlVoice(id, controls); }

  std::optional<Report> pollReport() override {
    while (const auto report = engine_.pollReport()) reports_.push_back(*report);
    if (reports_.empty() || !hasArrived(reports_.front().frame)) return std::nullopt;
    const Report report = reports_.front();
    reports_.pop_front();
    return report;
  }

  const EngineStatus& status() override {
    while (statuses_.size() > 1 && hasArrived(statuses_[1].frame)) statuses_.pop_front();
    return statuses_.front();
  }

  void render(float* interleavedStereo, std::size_t frames) {
    engine_.render(interleavedStereo, frames);
    statuses_.push_back(engine_.status());
  }

  [[nodiscard]] int sampleRate() const { return engine_.sampleRate(); }

  Frames delayFrames = 0;

 private:
  [[nodiscard]] bool hasArrived(OutputFrames sent) const {
    return (statuses_.back().frame - sent).count() >= delayFrames;
  }

  Engine engine_;
  std::deque<Report> reports_;
  std::deque<EngineStatus> statuses_{1};
};

}  // namespace segue::test
