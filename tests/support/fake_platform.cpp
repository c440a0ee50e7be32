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

void FakePlatform::finishLoad(const std::string& path) {
  finish(static_cast<std::size_t>(std::ranges::find(work_, path, &Work::path) - work_.begin()));
}

void FakePlatform::finishAll(const std::string& heldBack) {
  for (std::size_t index = 0; index < work_.size();) {
    if (!work_[index].path.empty() && (heldBack == "*" || work_[index].path == heldBack)) {
      ++index;
    } else {
      finish(index);
      index = 0;  // It may have cancelled others.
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

void FakePlatform::load(LoadId id, LoadRequest request) {
  loadedPaths.push_back(request.path);
  const Job job = [this, request] { return request.digest(readThrough(read_)(request.path, request.maxBytes)); };
  work_.push_back({request.path, job, id, request});
}

bool FakePlatform::cancel(LoadId id) {
  return canCancel && std::erase_if(work_, [id](const Work& work) { return work.load == id; }) > 0;
}

std::vector<std::string> FakePlatform::loadsUnderWay() const {
  std::vector<std::string> paths;
  for (const Work& work : work_) {
    if (work.load != LoadId::none) paths.push_back(work.path);
  }
  return paths;
}

LoadRequest FakePlatform::requestFor(const std::string& path) const {
  return work_.at(static_cast<std::size_t>(std::ranges::find(work_, path, &Work::path) - work_.begin())).request;
}

void FakePlatform::tellSize(const std::string& path) {
  requestFor(path).onSize(read_(path).value_or(Bytes()).size());
  pump();
}

void FakePlatform::deliverStart(const std::string& path, std::size_t bytes) {
  const Bytes file = read_(path).value_or(Bytes());
  requestFor(path).onProgress(std::span(file).first(std::min(bytes, file.size())));
  pump();
}

void FakePlatform::delay(const std::string& path, const std::string& cause) {
  requestFor(path).onDelay(cause);
  pump();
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
