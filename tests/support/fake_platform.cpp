#include "support/fake_platform.hpp"

#include <algorithm>
#include <utility>

#include "segue/platform/offline.hpp"
#include "segue/settings/settings_json.hpp"

namespace segue::test {

FakePlatform::FakePlatform(int sampleRate, ReadCallback read) : read_(std::move(read)) { makeEngine(sampleRate); }

void FakePlatform::makeEngine(int sampleRate) {
  engine_ = std::make_unique<LateEngine>(sampleRate, [this](Job job) { work_.push_back({"", std::move(job)}); });
  frame_ = 0;
}

void FakePlatform::finish(std::size_t index) {
  const Job job = std::move(work_.at(index).job);
  work_.erase(work_.begin() + static_cast<std::ptrdiff_t>(index));
  job()();
  pump();
}

void FakePlatform::finishAll(const std::string& heldBack) {
  for (std::size_t index = 0; index < work_.size();) {
    if (work_[index].path == heldBack) {
      ++index;
    } else {
      finish(index);
    }
  }
}

void FakePlatform::answerSettings() {
  hasAnswered_ = true;
  settingsListener_->onLaterAnswer({.text = stored});
  carryOutSaves();
  pump();
}

void FakePlatform::giveUpOnSettings() {
  settingsListener_->onLaterAnswer({});
  pump();
}

void FakePlatform::setState(OutputState state) {
  state_ = state;
  pump();
}

bool FakePlatform::render(float* interleavedStereo, std::size_t frames) {
  microseconds_ += static_cast<std::int64_t>(frames) * 1000000 / sampleRate();
  if (state_ != OutputState::running) return false;
  engine_->render(interleavedStereo, frames);
  frame_ += static_cast<Frames>(frames);
  return true;
}

void FakePlatform::replaceEngine(int sampleRate) {
  pump();
  makeEngine(sampleRate);
  listener_->onEngineReplaced();
  pump();
}

void FakePlatform::changeFile(const std::string& path) {
  listener_->onFileChanged(path);
  pump();
}

void FakePlatform::load(const std::string& path, std::size_t maxBytes, Digest digest) {
  loadedPaths.push_back(path);
  work_.push_back({path, [this, path, maxBytes, digest = std::move(digest)] {
                     return digest(readThrough(read_)(path, maxBytes));
                   }});
}

SettingsAnswer FakePlatform::load(SettingsListener& listener) {
  settingsListener_ = &listener;
  return {.isProvisional = true};
}

void FakePlatform::save(std::optional<std::string> changes) {
  saves_.push_back(std::move(changes));
  if (hasAnswered_) carryOutSaves();
}

void FakePlatform::carryOutSaves() {
  for (const std::optional<std::string>& changes : std::exchange(saves_, {})) {
    if (changes) stored = mergeSettings(stored, *changes).json;
    settingsListener_->onSaved();
  }
}

}  // namespace segue::test
