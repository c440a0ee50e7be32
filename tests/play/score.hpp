// Lays files out by arithmetic, to compare with what Segue plays of them.
#pragma once

#include <algorithm>
#include <cmath>
#include <functional>

#include "segue/base/random.hpp"

#include "play/stage.hpp"

namespace segue::test {

/// Noise that no other name has, so that a frame out of place shows.
inline Signal noise(const std::string& name, Frames frames, int rate = kRate) {
  Random random(1, name);
  return signalOf(frames, rate, [&](Frames) { return random.between(-0.1F, 0.1F); });
}

inline Signal partOf(const Signal& whole, Frames first, Frames end) {
  return {whole.rate, {whole.left.begin() + first, whole.left.begin() + end}};
}

class Score {
 public:
  /// Each file is noise of its name and that length.
  Score(std::initializer_list<std::pair<std::string, Frames>> lengths) {
    for (const auto& [name, frames] : lengths) files[name] = wavOf(signals_[name] = noise(name, frames));
  }

  /// Adds the frames of the file from `first` to `end`, beginning at the output's frame `at`. `gain` is given the
  /// frames since then.
  Score& lay(const std::string& name, Frames at, Frames first = 0, Frames end = kForever, const Shape& gain = {}) {
    const std::vector<float>& samples = signals_.at(name).left;
    const Frames count = std::min<Frames>(end, std::ssize(samples)) - first;
    expected_.resize(std::max(expected_.size(), static_cast<std::size_t>(at + count)));
    for (Frames frame = 0; frame < count; ++frame) {
      expected_[static_cast<std::size_t>(at + frame)] +=
          samples[static_cast<std::size_t>(first + frame)] * (gain ? gain(frame) : 1);
    }
    return *this;
  }

  /// Leaves these frames out of the comparison.
  Score& skip(Frames first, Frames end) {
    skipped_.push_back({first, end});
    return *this;
  }

  /// The first frame before `end` that is not as laid out, or -1.
  [[nodiscard]] Frames firstMismatch(const Rig& rig, Frames end) const {
    for (Frames frame = 0; frame < end; ++frame) {
      const auto holds = [frame](FrameRange range) { return frame >= range.start && frame < range.end; };
      const double wanted = frame < std::ssize(expected_) ? expected_[static_cast<std::size_t>(frame)] : 0;
      if (!(std::abs(rig.leftAt(frame) - wanted) < 2e-6) && std::ranges::none_of(skipped_, holds)) return frame;
    }
    return -1;
  }

  /// Plays offline at three block sizes, and live with the engine's reports 100 ms late. Each must be as laid out up to
  /// `end`, with no problem. `checkMore` sees each when it is over.
  void check(const std::string& bank, Frames end, const std::function<void(Rig&)>& play,
             const std::function<void(Rig&)>& checkMore = {}) const {
    for (const RigOptions options : {RigOptions{.block = 7}, RigOptions{.block = 441}, RigOptions{.block = 4096},
                                     RigOptions{.world = World::started, .block = 100}}) {
      CAPTURE(options.block);
      Rig rig(bank, files, options);
      if (rig.world != nullptr) rig.world->delayReports(ms(100));
      play(rig);
      rig.runLive(end + ms(200) - rig.now());
      CHECK(firstMismatch(rig, end) == -1);
      CHECK(rig.problemText() == "");
      if (checkMore) checkMore(rig);
    }
  }

  Files files;

 private:
  std::map<std::string, Signal> signals_;
  std::vector<double> expected_;
  std::vector<FrameRange> skipped_;
};

inline void runTo(Rig& rig, Frames frame) { rig.runLive(frame - rig.now()); }

inline Shape equalPowerIn(Frames frames) {
  return [frames](Frames at) {
    return std::sin(std::min(1.0, static_cast<double>(at) / static_cast<double>(frames)) * std::acos(0.0));
  };
}

inline Shape equalPowerOut(Frames frames) {
  return [frames](Frames at) { return equalPowerIn(frames)(std::max<Frames>(frames - at, 0)); };
}

}  // namespace segue::test
