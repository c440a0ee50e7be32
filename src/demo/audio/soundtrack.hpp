#pragma once

#include <map>
#include <segue/segue.hpp>
#include <string>
#include <vector>

#include "demo/audio/audio_link.hpp"
#include "demo/audio/dropped_files.hpp"
#include "demo/audio/event_log.hpp"
#include "demo/audio/next_fights.hpp"
#include "demo/audio/settings_edit.hpp"
#include "demo/layout.hpp"
#include "demo/notices.hpp"

namespace demo {

/// Owns the audio service, and keeps what it reports for the panels to show.
class Soundtrack {
 public:
  Soundtrack(BankSource ownBank, Notices& notices) : ownBank_(std::move(ownBank)), notices_(&notices) {
    open(ownBank_);
  }
  // The service's callbacks point at this.
  Soundtrack(const Soundtrack&) = delete;
  Soundtrack& operator=(const Soundtrack&) = delete;

  /// Plays what the player has dropped. The game goes on, and its state is reported afresh.
  void drop(std::vector<DroppedFile> files);
  /// Forgets all that was dropped, at the next update.
  void restoreOwnBank();
  /// Once a frame.
  void update(Game& game, const Happenings& happenings, Shape shape, bool buttonPressed, float seconds);

  [[nodiscard]] segue::AudioService& service() { return service_; }
  [[nodiscard]] SettingsEdit& settingsEdit() { return settingsEdit_; }
  [[nodiscard]] segue::Status status() const { return service_.status(); }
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
  bool wantsOwnBank_ = false;
  std::optional<DroppedFiles> dropped_;
  Notices* notices_;
  AudioLink link_;
  NextFights nextFights_;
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
