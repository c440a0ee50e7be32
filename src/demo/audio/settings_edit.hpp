#pragma once

#include <segue/audio_service.hpp>

namespace demo {

/// Follows the player's changes to the settings from the preview until they are in storage.
class SettingsEdit {
 public:
  enum class State { untouched, previewing, saving, saved, failed };

  explicit SettingsEdit(segue::AudioService& audio) : audio_(&audio) {}

  void preview(const segue::Settings& settings);
  void apply();
  /// For each frame without the panel: however it was left, what was not applied is reverted.
  void leave();
  /// The service has been opened anew. It takes what the last one had that is not in storage.
  void carryOver(const segue::Settings& heard);

  void onSaved();
  void onFailed();
  /// Gives up on a save that storage never answers.
  void wait(float seconds);

  [[nodiscard]] State state() const;

 private:
  segue::AudioService* audio_;
  bool previewing_ = false;
  bool applied_ = false;  ///< Since the panel was opened.
  bool failed_ = false;
  int savesAwaited_ = 0;
  float waitedSeconds_ = 0;
};

}  // namespace demo
