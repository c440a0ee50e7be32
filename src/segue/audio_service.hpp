#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "segue/events.hpp"
#include "segue/export.h"
#include "segue/facts.hpp"
#include "segue/inspection.hpp"
#include "segue/loading.hpp"
#include "segue/music.hpp"
#include "segue/names.hpp"
#include "segue/settings.hpp"
#include "segue/sound.hpp"
#include "segue/status.hpp"

namespace segue {

class Session;

/// A game's music and effects. Call it from one thread (`render` aside), in any order, at any time: no call waits for
/// a file, a fade or the device. Destroying it stops everything, cancels loads and completes a pending save.
class SEGUE_API AudioService {
 public:
  /// A service that does nothing, like one that has been moved from. `segue::open` gives a real one.
  AudioService();
  explicit AudioService(std::shared_ptr<Session> session);
  AudioService(AudioService&& other) noexcept;
  AudioService& operator=(AudioService&& other) noexcept;
  AudioService(const AudioService&) = delete;
  AudioService& operator=(const AudioService&) = delete;
  ~AudioService();

  /// A new screen. Replaces all facts, and ends a pause.
  void onScreenChanged(std::string_view screen, const Facts& facts = {});
  /// Merges these facts at once. Null removes one.
  void setFacts(const Facts& facts);
  void onGamePaused();
  void onGameResumed();
  /// Clicks, on the screens that the bank lists.
  void onButtonPressed();
  /// For `muteWhenUnfocused`. `segue::open` tracks SDL's windows or the page by itself.
  void onFocusChanged(bool focused);

  SoundHandle playSound(SoundId sound, const SoundOptions& options = {});
  void stopSounds(float fadeMs = 5);
  /// Where sounds that have a position are heard from. It starts at 0, 0.
  void setListener(Position position);

  /// These two override the rules until `releaseMusic` or the next screen change. Here and below, `channel` names one
  /// of the bank's channels. Left out, it is the game's music.
  void playMusic(MusicId music, const MusicOptions& options = {});
  void stopMusic(const Transition& transition = {}, ChannelId channel = "");
  void releaseMusic(const Transition& transition = {}, ChannelId channel = "");
  /// Moves on to the playlist's next track.
  void skip(const Transition& transition = {}, ChannelId channel = "");
  /// Moves the track that is playing, or on its way, to that second of its file.
  void seek(double seconds, ChannelId channel = "");

  /// JSON for a save game: the facts, each channel's track and place, and what its playlists have played.
  [[nodiscard]] std::string saveState() const;
  /// Brings back as much of that as still fits the bank. Damaged text is reported, and changes nothing.
  void restoreState(std::string_view text);

  /// Adds or replaces names without interrupting playback. `json` has the bank's form, with `version` optional; its
  /// paths are relative to the bank.
  void define(std::string_view json);
  /// Reads the bank and its files again. Music that is unaffected plays on; a broken bank leaves the last good one.
  void reload();
  /// The same for one file: the bank or an audio file, by the path that `Options::read` would be given.
  void reloadFile(std::string_view path);

  /// Fetches these tracks, playlists or sounds, after all that is needed now, and keeps them until `unload`. The event
  /// `loaded` follows for each, unless a file of its fails.
  void preload(const std::vector<std::string>& names);
  /// Ends their preloading. What is playing plays on.
  void unload(const std::vector<std::string>& names);
  /// The progress of these names' files. With none, of all that is wanted: the bank, its sounds, the preloads, and the
  /// tracks that are playing or asked for.
  [[nodiscard]] Loading loading(const std::vector<std::string>& names = {}) const;

  /// Heard at once, not saved. `named` keys count as changed even if their values are the same.
  void previewSettings(const Settings& settings, const SettingKeys& named = {});
  /// Heard, and each key that this call or a preview has changed is saved. It ends in `settingsSaved` or a problem.
  void applySettings(const Settings& settings, const SettingKeys& named = {});
  void revertSettings();
  /// What is heard: the preview, if there is one. The saved values are known straight after opening.
  [[nodiscard]] Settings settings() const;

  [[nodiscard]] NowPlaying nowPlaying(ChannelId channel = "") const;
  [[nodiscard]] Status status() const;
  /// For tools: its cost grows with the bank.
  [[nodiscard]] Inspection inspect() const;

  /// Once a frame: delivers events, as they reach the speakers, and problems. Music does not depend on it.
  void update();

  /// Fills `frames` interleaved stereo frames. After `openForMixer`, call it from one audio thread, and never once the
  /// service's destruction has begun. After `openOffline`, call it from the game's. After `open` it gives silence.
  void render(float* interleavedStereo, std::size_t frames);

 private:
  std::shared_ptr<Session> session_;
};

}  // namespace segue
