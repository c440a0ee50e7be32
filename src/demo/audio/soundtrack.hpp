#pragma once

#include <map>
#include <segue/segue.hpp>
#include <string>
#include <vector>

#include "demo/audio/audio_link.hpp"
#include "demo/audio/dropped_files.hpp"

namespace demo {

/// Owns the audio service, and keeps what it reports for the panels to show.
class Soundtrack {
 public:
  struct Notice {
    segue::Problem problem{};
    float ageSeconds = 0;
  };

  /// The service opens a few updates later. A slow machine can spend seconds on its first frames, and in a browser that
  /// would use up Segue's wait for the saved settings.
  explicit Soundtrack(BankSource bank) : firstBank_(std::move(bank)) {}
  // The service's callbacks point at this.
  Soundtrack(const Soundtrack&) = delete;
  Soundtrack& operator=(const Soundtrack&) = delete;

  /// Starts again with another bank. The game goes on, and its state is reported afresh.
  void open(BankSource bank);
  /// Once a frame.
  void update(const Game& game, const Happenings& happenings, bool buttonPressed, float seconds);

  [[nodiscard]] segue::AudioService& service() { return service_; }
  [[nodiscard]] segue::Status status() const { return firstBank_ ? segue::Status::loading : service_.status(); }
  [[nodiscard]] const std::string& bankPath() const { return bankPath_; }
  /// These two are as of the last update.
  [[nodiscard]] const segue::NowPlaying& playing() const { return playing_; }
  [[nodiscard]] const segue::Inspection& inspection() const { return inspection_; }
  /// The gains of the playing track's files.
  [[nodiscard]] std::vector<segue::LayerView> stems() const;
  /// 1 on each beat as it is heard, falling to 0 before the next; 0 without a beat.
  [[nodiscard]] float pulse() const;
  /// The latest problems, oldest first.
  [[nodiscard]] const std::vector<Notice>& notices() const { return notices_; }
  /// How often each track and sound has started.
  [[nodiscard]] const std::map<std::string, int>& starts() const { return starts_; }

 private:
  void note(const segue::Problem& problem);

  std::optional<BankSource> firstBank_;
  int updatesUntilOpen_ = 3;
  AudioLink link_;
  std::string bankPath_;
  segue::NowPlaying playing_;
  segue::Inspection inspection_;
  std::vector<Notice> notices_;
  std::map<std::string, int> starts_;
  segue::AudioService service_;
};

}  // namespace demo
