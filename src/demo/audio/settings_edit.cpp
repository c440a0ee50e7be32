#include "demo/audio/settings_edit.hpp"

#include <algorithm>
#include <utility>

namespace demo {
namespace {

constexpr float kPatienceSeconds = 10;

}  // namespace

void SettingsEdit::preview(const segue::Settings& settings) {
  audio_->previewSettings(settings);
  previewing_ = true;
}

void SettingsEdit::apply() {
  audio_->applySettings(audio_->settings());
  previewing_ = false;
  applied_ = true;
  ++savesAwaited_;
  waitedSeconds_ = 0;
}

void SettingsEdit::leave() {
  if (std::exchange(previewing_, false)) audio_->revertSettings();
  applied_ = false;
}

void SettingsEdit::carryOver(const segue::Settings& heard) {
  const bool unsaved = std::exchange(savesAwaited_, 0) > 0 || failed_;
  if (previewing_ || unsaved) audio_->previewSettings(heard);
  if (!previewing_ && unsaved) apply();
}

void SettingsEdit::onSaved() {
  savesAwaited_ = std::max(0, savesAwaited_ - 1);
  failed_ = false;
}

void SettingsEdit::onFailed() {
  savesAwaited_ = 0;
  failed_ = true;
}

void SettingsEdit::wait(float seconds) {
  waitedSeconds_ += seconds;
  if (savesAwaited_ > 0 && waitedSeconds_ > kPatienceSeconds) onFailed();
}

SettingsEdit::State SettingsEdit::state() const {
  if (previewing_) return State::previewing;
  if (!applied_) return State::untouched;
  if (savesAwaited_ > 0) return State::saving;
  return failed_ ? State::failed : State::saved;
}

}  // namespace demo
