#pragma once

#include <cstddef>
#include <initializer_list>
#include <memory>
#include <optional>
#include <vector>

#include "segue/engine/fade.hpp"
#include "segue/engine/playhead.hpp"
#include "segue/engine/ramp.hpp"
#include "segue/engine/reports.hpp"
#include "segue/engine/speed_filter.hpp"
#include "segue/engine/stem.hpp"
#include "segue/engine/trigger.hpp"

namespace segue {

/// Makes a player's sound: reads all its stems at one playhead, resamples them, and adds them up at their levels.
///
/// The resampler needs a few frames on each side of the playhead. Where one track joins another, those lie in the
/// other's files, and are borrowed from it, so that the two come out as one file would.
class StemMix {
 public:
  /// `filter` is null if the files have the output's rate.
  StemMix(std::shared_ptr<const SincTable> filter, FixedFrames step, int outputRate);
  void addStem(StemSources sources, const StemSpec& spec, const TrackLayout& layout);

  /// Until the first frame is rendered, these take effect at once and with no fade.
  void setControls(const PlayerControls& controls, const Timeline& timeline, const Playhead& playhead);
  /// Before a span: starts the changes of layers whose moment has come. Gives the frames until the next is due.
  OutputFrames startDueLayers(const Playhead& playhead);
  /// What lies at `place` and after is not what it was.
  void onTimelineChanged(TimelineFrames place);
  /// It takes the place of the track's own filter, unless it is null.
  void setSpeedFilter(const SpeedFilter* filter) { speedFilter_ = filter; }
  /// The other must have the same stems.
  void swapSources(StemMix& other);
  /// Makes it as it was before its first frame.
  void reset();

  /// Adds the coming frames to `bus`, through its own gains and these fades.
  void render(const Timeline& timeline, const Playhead& playhead, std::initializer_list<const Fade*> fades, Block& bus,
              OutputFrames frames);

  /// How far the resampler looks to each side. 0 if there is none.
  [[nodiscard]] TimelineFrames filterReach() const {
    return speedFilter_ != nullptr ? longestReach_ : TimelineFrames(filter_ ? filter_->taps() / 2 : 0);
  }
  /// Has the resampler hear the other's frames from `theirStart` on at these `places`, which are one reach long. Frames
  /// past the end are borrowed for one `render`, since the next track may yet change.
  void borrow(TimelineRange places, StemMix& other, const Timeline& theirTimeline, TimelineFrames theirStart);

  /// A stem that has met damage, each once.
  [[nodiscard]] std::optional<StemDamage> takeDamage();
  [[nodiscard]] bool ownsDecoders() const;
  void describe(PlayerStatus& status) const;

 private:
  struct Layer {
    Stem stem;
    OutputFrames fadeFrames;
    Moment at = Moment::now;
    Fade fade{false};
    Ramp volume{1};
    // What the controls ask for, and when it is to begin.
    bool isWanted = false;
    float wantedVolume = 1;
    std::optional<Deadline> change{};
    bool isDamageTaken = false;

    [[nodiscard]] float level() const { return fade.level() * volume.value(); }
    [[nodiscard]] bool isSilent() const { return fade.isSilent() || (volume.target() == 0 && !volume.isMoving()); }
  };

  /// The sum of another track's stems, at places beyond one of this track's ends.
  struct BorrowedFrames {
    TimelineRange places;
    StereoSamples samples;
    float gain = 1;
  };

  void startChange(Layer& layer) const;
  StereoView read(Stem& stem, const Timeline& timeline, const Playhead& playhead, TimelineRange places) const;
  StereoView readResampled(Stem& stem, const Timeline& timeline, const Playhead& playhead, OutputFrames frames,
                           float borrowedGain);
  StereoView withBorrowedFrames(StereoView own, TimelineRange places, float borrowedGain);

  std::shared_ptr<const SincTable> filter_;
  const SpeedFilter* speedFilter_ = nullptr;
  int outputRate_;
  TimelineFrames longestReach_;
  TimelineFrames longestRead_;
  const Kernels& kernels_ = fastestKernels();
  std::vector<Layer> layers_;
  Ramp gain_{1};
  bool hasBegun_ = false;
  BorrowedFrames beforeStart_;
  BorrowedFrames pastEnd_;

  // Scratch space for one span.
  StereoSamples joined_;
  Block resampled_;
  SpanSamples trackGains_{};
  SpanSamples layerGains_{};
};

}  // namespace segue
