#include "platform-native/disk_settings.hpp"

#include <chrono>
#include <future>
#include <utility>

#include "system/files.hpp"
#include "system/os/os.hpp"
#include "system/settings_file.hpp"

namespace segue {
namespace {

constexpr std::chrono::seconds kOpeningTimeout(2);
/// Text that cannot be parsed counts as damaged once it has not changed for this long, which delays the opening.
constexpr std::chrono::milliseconds kStableForWhenOpening(250);
constexpr std::chrono::milliseconds kWatchInterval(250);

Problem problemWith(const std::string& file, Severity severity, const std::string& what) {
  return {.severity = severity, .message = file + ": " + what, .code = ProblemCode::settings, .path = file};
}

}  // namespace

DiskSettings::DiskSettings(std::shared_ptr<CoreLock> coreLock, const Options& options)
    : coreLock_(std::move(coreLock)), file_(locateSettings(options)) {
  worker_.post(stopPreemptingOthers);
}

std::string DiskSettings::name() const { return file_ ? utf8FromPath(*file_) : "settings.json"; }

// The worker reads, so that a disk which hangs holds the game up for no longer than the timeout.
SettingsAnswer DiskSettings::load(SettingsListener& listener) {
  listener_ = &listener;
  const auto promise = std::make_shared<std::promise<SettingsAnswer>>();
  std::future<SettingsAnswer> future = promise->get_future();
  worker_.post([this, promise] {
    const SettingsAnswer answer = read();
    promise->set_value(answer);
    coreLock_->runCompletion([&] {
      if (openedWithoutAnswer_) listener_->onLaterAnswer(answer);
    });
    if (isDamaged(answer.text)) watchUntilParsable();
  });
  if (future.wait_for(kOpeningTimeout) == std::future_status::ready) return future.get();
  openedWithoutAnswer_ = true;
  return {.problem =
              problemWith(name(), Severity::warning, "no answer in 2 s; using the default settings until it comes")};
}

SettingsAnswer DiskSettings::read() const {
  if (!file_) return {};
  Result<std::optional<std::string>> text = readSettingsWhenStable(*file_, kStableForWhenOpening, kOpeningTimeout);
  if (text) return {.text = std::move(*text)};
  return {.problem = problemWith(name(), Severity::error, text.failure().cause + "; using the default settings")};
}

/// The file may look damaged only because the game began to write it before opening Segue, and has not finished. This
/// polls it, and gives the core its text once that can be parsed.
void DiskSettings::watchUntilParsable() {
  isWatching_ = true;
  worker_.repeat(kWatchInterval, [this] {
    if (!isWatching_) return;
    const Result<std::optional<std::string>> text = readSettings(*file_);
    isWatching_ = !text || !*text || isDamaged(*text);
    if (!isWatching_) coreLock_->runCompletion([&] { listener_->onLaterAnswer({.text = *text}); });
  });
}

void DiskSettings::save(std::optional<std::string> changes) {
  {
    const std::lock_guard lock(requestsMutex_);
    requests_.push_back(std::move(changes));
  }
  coreLock_->postAndWakeOnUnlock(worker_, [this] { carryOutRequests(); });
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
    if (std::exchange(hasWarnedOfNoFile_, true)) return;
    coreLock_->reportProblem(
        {Severity::warning, "settings are not kept: " + file_.failure().cause, ProblemCode::settings});
    return;
  }

  for (std::optional<std::string>& changes : requests) {
    if (changes) unsaved_.push_back(std::move(*changes));
  }
  if (const std::optional<Problem> problem = writeUnsaved()) {
    lastFailureMessage_ = problem->message;
    coreLock_->reportProblem(*problem);
    return;
  }
  coreLock_->runCompletion([&] {
    for (std::size_t request = 0; request < requests.size(); ++request) listener_->onSaved();
  });
}

std::optional<Problem> DiskSettings::writeUnsaved() {
  if (unsaved_.empty()) return std::nullopt;
  const SaveOutcome outcome = saveSettings(*file_, unsaved_);
  if (outcome.keptDamagedCopy) {
    coreLock_->reportProblem(
        problemWith(name(), Severity::warning, "it could not be parsed, and is kept as its .bad copy"));
  }
  if (outcome.failure) return problemWith(name(), Severity::error, "could not be saved: " + outcome.failure->cause);
  unsaved_.clear();
  return std::nullopt;
}

void DiskSettings::stop() {
  worker_.post([this] {
    const std::optional<Problem> problem = writeUnsaved();
    if (problem && problem->message != lastFailureMessage_) coreLock_->reportProblem(*problem);
  });
  worker_.stopAfterAllTasks();
}

}  // namespace segue
