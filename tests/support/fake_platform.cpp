#include "support/fake_platform.hpp"

#include <algorithm>
#include <utility>

#include "segue/platform/offline.hpp"
#include "segue/settings/settings_json.hpp"

namespace segue::test {

FakePlatform::FakePlatform(int sampleRate, ReadCallback read) : read_(std::move(read)) { makeEngine(sampleRate); }

void FakePlatform::makeEngine(int sampleRate) {
  engine_ = std::make_unique<Engine>(sampleRate, [this](Job job) { work_.push_back({"", std::move(job)}); });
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
  std::exchange(onSettings_, nullptr)(stored);
  for (std::string& changes : std::exchange(savesBehindLoad_, {})) save(std::move(changes));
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

void FakePlatform::load(std::function<void(std::optional<std::string>)> done) { onSettings_ = std::move(done); }

void FakePlatform::save(std::string changes) {
  if (onSettings_) {
    savesBehindLoad_.push_back(std::move(changes));
    return;
  }
  MergedSettings merged = mergeSettings(stored, changes);
  if (merged.storedWasDamaged) setAsideDamaged();
  stored = std::move(merged.json);
}

}  // namespace segue::test
