#include "platform-native/disk_settings.hpp"

#include <utility>

#include "platform-native/files.hpp"
#include "platform-native/os/os.hpp"
#include "platform-native/settings_file.hpp"

namespace segue {

DiskSettings::DiskSettings(std::shared_ptr<CoreGate> gate, const Options& options)
    : gate_(std::move(gate)), file_(locateSettings(options)) {
  worker_.post(stopPreemptingOthers);
}

std::string DiskSettings::name() const { return file_ ? utf8FromPath(*file_) : "settings.json"; }

void DiskSettings::load(std::function<void(std::optional<std::string>)> done) {
  gate_->post(worker_, [this, done = std::move(done)] {
    std::optional<std::string> text = read();
    gate_->complete([&] { done(std::move(text)); });
  });
}

void DiskSettings::save(std::string changes) {
  {
    const std::lock_guard lock(requestsMutex_);
    requests_.push_back(std::move(changes));
  }
  // Requests that pile up behind a slow disk are written together.
  gate_->post(worker_, [this] {
    if (collectRequests()) writeUnsaved();
  });
}

void DiskSettings::setAsideDamaged() {
  gate_->post(worker_, [this] {
    if (!file_) return;
    if (const auto failure = setAsideSettings(*file_)) {
      report(Severity::warning, "could not be moved to its .bad copy: " + failure->cause);
    }
  });
}

void DiskSettings::stop() {
  worker_.post([this] {
    if (!unsaved_.empty()) writeUnsaved();
  });
  worker_.finish();
}

std::optional<std::string> DiskSettings::read() {
  if (!file_) return std::nullopt;
  Result<std::optional<std::string>> text = readSettings(*file_);
  if (text) return std::move(*text);
  report(Severity::error, text.failure().cause + "; using the default settings");
  return std::nullopt;
}

bool DiskSettings::collectRequests() {
  const std::lock_guard lock(requestsMutex_);
  unsaved_.insert(unsaved_.end(), requests_.begin(), requests_.end());
  return !std::exchange(requests_, {}).empty();
}

void DiskSettings::writeUnsaved() {
  const SaveOutcome outcome = file_ ? saveSettings(*file_, unsaved_) : SaveOutcome{.failure = file_.failure()};
  if (outcome.keptDamagedCopy) report(Severity::warning, "it could not be parsed, and is kept as its .bad copy");
  if (!outcome.failure || !file_) unsaved_.clear();

  const std::string cause = outcome.failure ? outcome.failure->cause : "";
  if (std::exchange(lastFailure_, cause) == cause || cause.empty()) return;
  if (file_) {
    report(Severity::error, "could not be saved: " + cause);
  } else {
    gate_->report({Severity::warning, "settings are not kept: " + cause});
  }
}

void DiskSettings::report(Severity severity, const std::string& what) {
  gate_->report({severity, name() + ": " + what});
}

}  // namespace segue
