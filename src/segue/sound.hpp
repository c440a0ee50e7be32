#pragma once

#include <cstdint>
#include <memory>
#include <utility>

#include "segue/export.h"

namespace segue {

class Session;

struct SoundOptions {
  float volume = 1;  ///< A gain, from 0 to 16.
  float pitch = 1;   ///< A speed, from 1/8 to 8.
  float pan = 0;     ///< From -1 (left only) to 1 (right only).
};

/// One playing of a sound. Copy or drop it freely: once the sound or the service has ended, it does nothing.
class SEGUE_API SoundHandle {
 public:
  SoundHandle() = default;

  /// False if the sound was dropped, stopped or stolen, or has ended.
  [[nodiscard]] bool playing() const;
  void stop(float fadeMs = 5) const;
  /// These replace the values that `playSound` was given.
  void setVolume(float volume) const;
  void setPitch(float pitch) const;
  void setPan(float pan) const;

 private:
  friend class AudioService;
  SoundHandle(std::weak_ptr<Session> session, std::uint32_t voice) : session_(std::move(session)), voice_(voice) {}

  std::weak_ptr<Session> session_;
  std::uint32_t voice_ = 0;
};

}  // namespace segue
