#pragma once

#include <optional>

#include "segue/engine/clip.hpp"
#include "segue/engine/plan.hpp"
#include "segue/engine/reports.hpp"
#include "segue/options.hpp"

namespace segue {

/// The seam between the director and the engine. `Engine` is the near side of it in one address space; on the web a
/// proxy carries each call to an `Engine` in the worklet. Calls never overlap, take effect in order, and never wait.
class EngineLink {
 public:
  EngineLink() = default;
  EngineLink(const EngineLink&) = delete;
  EngineLink& operator=(const EngineLink&) = delete;
  virtual ~EngineLink() = default;

  /// The engine keeps the only copy of an asset. One that is dropped lives on for as long as it is playing.
  virtual void addFile(FileId id, Bytes bytes) = 0;
  virtual void dropFile(FileId id) = 0;
  virtual void addClip(ClipId id, Clip clip) = 0;
  virtual void dropClip(ClipId id) = 0;

  /// Gets a song ready. It stays silent until a plan cues it. At most `kMaxPlayers` may be unreleased.
  virtual void openPlayer(const PlayerSpec& spec) = 0;
  virtual void setPlan(const Plan& plan) = 0;
  /// At most `kMaxEffectsInFlight` voices may be unended.
  virtual void send(const EffectCommand& command) = 0;

  /// In order. Only beats are ever lost, when nobody polls for a long time.
  virtual std::optional<Report> pollReport() = 0;
  /// The latest; valid until the next call.
  virtual const EngineStatus& status() = 0;
};

}  // namespace segue
