#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "segue/engine/block.hpp"
#include "segue/engine/fade.hpp"
#include "segue/engine/playhead.hpp"
#include "segue/engine/ramp.hpp"
#include "segue/engine/reports.hpp"
#include "segue/engine/source.hpp"
#include "segue/engine/timeline.hpp"
#include "segue/options.hpp"

namespace segue {

/// One playing of a track: its stems, decoded and resampled at one playhead. Opened and destroyed off the audio
/// thread, and used only on it in between.
class Stems {
 public:
  Stems(const PlayerSpec& spec, int outputRate);
  /// Gives it the file of its next stem. False if that cannot be decoded.
  [[nodiscard]] bool openStem(std::shared_ptr<const Bytes> file);

  /// Until the first frame is rendered, these take effect with no fade.
  void setControls(const PlayerControls& controls);
  /// Adds the coming frames to `bus`, through the song's own gains and these two fades.
  void render(const Fade& crossfade, const Fade& hold, Block& bus, Frames frames);

  [[nodiscard]] PlayerId id() const { return spec_.id; }
  [[nodiscard]] bool startsMidway() const { return spec_.startFrame > 0; }
  [[nodiscard]] Frames fileFrame() const { return timeline_.fileFrameAt(playhead_.whole()); }
  void describe(PlayerStatus& status) const;
  /// A stem that has met damage, each once.
  [[nodiscard]] std::optional<std::int64_t> takeDamagedStem();

  // These count output frames.
  [[nodiscard]] Frames framesUntilEnd() const { return playhead_.framesToReach(timeline_.end()); }
  /// To the first such place that is at least `notBefore` away.
  [[nodiscard]] Frames framesUntil(At at, Frames notBefore) const;
  [[nodiscard]] Frames framesUntilBeat() const;
  /// The number of the beat that falls on the coming frame, once.
  [[nodiscard]] std::optional<std::int64_t> takeDueBeat();

 private:
  struct Stem {
    std::shared_ptr<const Bytes> file;
    Source reader;
    Frames fadeFrames = 0;
    Fade fade{false};
    bool damageTaken = false;
  };

  [[nodiscard]] Frames filterReach() const { return filter_ ? filter_->taps() / 2 : 0; }
  StereoView read(Stem& stem, Frames frames);

  PlayerSpec spec_;
  int outputRate_;
  const Kernels& kernels_ = fastestKernels();
  Timeline timeline_;
  Playhead playhead_;
  std::optional<SincTable> filter_;  ///< None if the rates are the same.
  std::vector<Stem> stems_;
  Ramp gain_{1};
  std::optional<GridPoint> nextBeat_;
  double beatsTakenUpTo_;
  bool begun_ = false;
  Block resampled_;
  SpanSamples songGains_{};
  SpanSamples stemGains_{};
};

}  // namespace segue
