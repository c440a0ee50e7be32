#pragma once

#include <map>
#include <segue/segue.hpp>
#include <string>
#include <vector>

#include "demo/audio/audio_link.hpp"
#include "demo/audio/dropped_files.hpp"
#include "demo/audio/event_log.hpp"
#include "demo/audio/settings_edit.hpp"
#include "demo/notices.hpp"

namespace demo {

/// Owns the audio service, and keeps what it reports for the panels to show.
class Soundtrack {
 public:
  /// The service opens a few updates later. A slow machine can spend seconds on its first frames, and in a browser that
  /// would use up Segue's wait for the saved settings.
  Soundtrack(BankSource ownBank, Notices& notices) : ownBank_(std::move(ownBank)), notices_(&notices) {}
  // The service's callbacks point at this.
  Soundtrack(const Soundtrack&) = delete;
  Soundtrack& operator=(const Soundtrack&) = delete;

  /// Plays what the player has dropped. The game goes on, and its state is reported afresh.
  void drop(std::vector<DroppedFile> files);
  /// Forgets all that was dropped, at the next update.
  void restoreOwnBank();
  /// Once a frame.
  void update(const Game& game, const Happenings& happenings, bool buttonPressed, float seconds);

  [[nodiscard]] segue::AudioService& service() { return service_; }
  [[nodiscard]] SettingsEdit& settingsEdit() { return settingsEdit_; }
  [[nodiscard]] segue::Status status() const {
    return updatesUntilOwnBank_ > 0 ? segue::Status::loading : service_.status();
  }
  [[nodiscard]] bool playsDroppedFiles() const { return dropped_.has_value(); }
  [[nodiscard]] const std::string& bankPath() const { return bankPath_; }
  /// These two are as of the last update.
  [[nodiscard]] const segue::NowPlaying& playing() const { return playing_; }
  [[nodiscard]] const segue::Inspection& inspection() const { return inspection_; }
  /// The gains of the playing track's files.
  [[nodiscard]] std::vector<segue::LayerView> stems() const;
  /// See `pulseOf`.
  [[nodiscard]] float pulse() const;
  /// The latest problems, oldest first.
  [[nodiscard]] const std::vector<std::string>& problems() const { return problems_; }
  /// How often each track and sound has started.
  [[nodiscard]] const std::map<std::string, int>& starts() const { return starts_; }
  [[nodiscard]] const EventLog& events() const { return events_; }
  /// The `marker` events of the last update.
  [[nodiscard]] const std::vector<segue::Event>& newMarkers() const { return newMarkers_; }

 private:
  void open(BankSource bank);
  void note(const segue::Event& event);
  void note(const segue::Problem& problem);

  BankSource ownBank_;
  int updatesUntilOwnBank_ = 3;
  std::optional<DroppedFiles> dropped_;
  Notices* notices_;
  AudioLink link_;
  std::string bankPath_;
  segue::NowPlaying playing_;
  segue::Inspection inspection_;
  std::vector<std::string> problems_;
  std::map<std::string, int> starts_;
  EventLog events_;
  std::vector<segue::Event> newMarkers_;
  segue::AudioService service_;
  SettingsEdit settingsEdit_{service_};
};

}  // namespace demo
