#include "platform-native/disk_settings.hpp"

#include <chrono>
#include <future>
#include <utility>

#include "platform-native/files.hpp"
#include "platform-native/os/os.hpp"
#include "platform-native/settings_file.hpp"

namespace segue {
namespace {

constexpr std::chrono::seconds kOpeningPatience(2);
/// A file that is really damaged delays each opening by this much.
constexpr std::chrono::milliseconds kStillWhenOpening(250);
constexpr std::chrono::milliseconds kWatchInterval(250);

}  // namespace

DiskSettings::DiskSettings(std::shared_ptr<CoreGate> gate, const Options& options)
    : gate_(std::move(gate)), file_(locateSettings(options)) {
  worker_.post(stopPreemptingOthers);
}

std::string DiskSettings::name() const { return file_ ? utf8FromPath(*file_) : "settings.json"; }

// The worker reads, so that a disk which hangs cannot hold the game beyond its patience.
SettingsAnswer DiskSettings::load(SettingsListener& listener) {
  listener_ = &listener;
  const auto promise = std::make_shared<std::promise<SettingsAnswer>>();
  std::future<SettingsAnswer> future = promise->get_future();
  worker_.post([this, promise] {
    const SettingsAnswer answer = read();
    promise->set_value(answer);
    gate_->complete([&] {
      if (openedWithoutAnswer_) listener_->onLaterAnswer(answer);
    });
    if (isDamaged(answer.text)) watchUntilWhole();
  });
  if (future.wait_for(kOpeningPatience) == std::future_status::ready) return future.get();
  openedWithoutAnswer_ = true;
  return {.problem =
              Problem{Severity::warning, name() + ": no answer in 2 s; using the default settings until it comes"}};
}

SettingsAnswer DiskSettings::read() const {
  if (!file_) return {};
  Result<std::optional<std::string>> text = readSettingsOnceStill(*file_, kStillWhenOpening, kOpeningPatience);
  if (text) return {.text = std::move(*text)};
  return {.problem = Problem{Severity::error, name() + ": " + text.failure().cause + "; using the default settings"}};
}

/// The game may have begun to write the file before opening Segue, and finish only now.
void DiskSettings::watchUntilWhole() {
  isWatching_ = true;
  worker_.repeat(kWatchInterval, [this] {
    if (!isWatching_) return;
    const Result<std::optional<std::string>> text = readSettings(*file_);
    isWatching_ = !text || !*text || isDamaged(*text);
    if (!isWatching_) gate_->complete([&] { listener_->onLaterAnswer({.text = *text}); });
  });
}

void DiskSettings::save(std::optional<std::string> changes) {
  {
    const std::lock_guard lock(requestsMutex_);
    requests_.push_back(std::move(changes));
  }
  gate_->post(worker_, [this] { carryOutRequests(); });
}

/// Requests that have piled up behind a slow disk are written together.
void DiskSettings::carryOutRequests() {
  std::vector<std::optional<std::string>> requests;
  {
    const std::lock_guard lock(requestsMutex_);
    requests.swap(requests_);
  }
  if (requests.empty()) return;
  if (!file_) {
    if (std::exchange(hasSaidNotKept_, true)) return;
    gate_->report({Severity::warning, "settings are not kept: " + file_.failure().cause});
    return;
  }

  for (std::optional<std::string>& changes : requests) {
    if (changes) unsaved_.push_back(std::move(*changes));
  }
  if (const std::optional<Problem> problem = writeUnsaved()) {
    lastComplaint_ = problem->message;
    gate_->report(*problem);
    return;
  }
  gate_->complete([&] {
    for (std::size_t request = 0; request < requests.size(); ++request) listener_->onSaved();
  });
}

std::optional<Problem> DiskSettings::writeUnsaved() {
  if (unsaved_.empty()) return std::nullopt;
  const SaveOutcome outcome = saveSettings(*file_, unsaved_);
  if (outcome.keptDamagedCopy) {
    gate_->report({Severity::warning, name() + ": it could not be parsed, and is kept as its .bad copy"});
  }
  if (outcome.failure) return Problem{Severity::error, name() + ": could not be saved: " + outcome.failure->cause};
  unsaved_.clear();
  return std::nullopt;
}

void DiskSettings::stop() {
  worker_.post([this] {
    const std::optional<Problem> problem = writeUnsaved();
    if (problem && problem->message != lastComplaint_) gate_->report(*problem);
  });
  worker_.finish();
}

}  // namespace segue
