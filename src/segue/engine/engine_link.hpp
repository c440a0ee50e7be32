#pragma once

#include <cstddef>
#include <optional>

#include "segue/engine/clip.hpp"
#include "segue/engine/plan.hpp"
#include "segue/engine/reports.hpp"
#include "segue/options.hpp"

namespace segue {

/// The next bytes of a file, or its first.
struct FilePart {
  AssetId file = AssetId::none;
  std::size_t expectedBytes = 0;  ///< Of the whole file, or 0 if that is not known.
  bool isOfSound = false;         ///< Where assets take time to reach the engine, tracks go first.
};

/// The engine, as the director sees it. Where the two share memory this is the `Engine` itself; on the web a proxy
/// carries each call to an `Engine` in the worklet. Calls never overlap, and never wait.
class EngineLink {
 public:
  EngineLink() = default;
  EngineLink(const EngineLink&) = delete;
  EngineLink& operator=(const EngineLink&) = delete;
  virtual ~EngineLink() = default;

  /// The engine keeps the only copy of an asset. One that is unloaded lives on for as long as it is playing.
  virtual void addToFile(const FilePart& part, Bytes bytes) = 0;
  /// That of `AudioFileInfo`.
  virtual void setSeekIndex(AssetId file, Bytes index) = 0;
  virtual void addClip(AssetId id, Clip clip) = 0;
  virtual void unloadAsset(AssetId id) = 0;

  /// Gets a player ready. It stays silent until a cue starts it. At most `kMaxPlayers` may be unreleased.
  virtual void openPlayer(const PlayerSpec& spec) = 0;
  virtual void setPlan(const Plan& plan) = 0;

  /// At most `kMaxEffectsInFlight` voices may be unended.
  virtual void startVoice(const VoiceSpec& spec, const VoiceControls& controls) = 0;
  virtual void controlVoice(VoiceId id, const VoiceControls& controls) = 0;

  /// In order. Only beats and markers are ever lost, when nobody polls for a long time.
  virtual std::optional<Report> pollReport() = 0;
  /// The latest; valid until the next call.
  virtual const EngineStatus& status() = 0;
};

}  // namespace segue
