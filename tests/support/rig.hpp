#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "segue/segue.hpp"
#include "support/measure.hpp"
#include "support/signals.hpp"

namespace segue::test {

class FakePlatform;

using Files = std::map<std::string, Bytes>;
using Names = std::vector<std::string>;

/// Most tests run at this rate, so that they are quick.
inline constexpr int kRate = 8000;
constexpr Frames ms(Frames milliseconds) { return milliseconds * kRate / 1000; }

enum class World : std::uint8_t {
  offline,   ///< `openOffline`.
  started,   ///< A `FakePlatform`, with its settings, bank and sounds loaded.
  untouched  ///< A `FakePlatform` that has done nothing yet.
};

struct RigOptions {
  World world = World::offline;
  int rate = kRate;
  std::size_t block = 256;
  std::uint64_t seed = 0;
  std::size_t trackCacheBytes = Options().trackCacheBytes;
  std::size_t soundCacheBytes = Options().soundCacheBytes;
};

/// A service over files in memory, and a record of all that it gave out. Samples are indexed by the frames of events.
class Rig {
 public:
  /// `bank` is the text of the bank's members, to which version 1 and, unless it has its own, a `musicLevel` of 1 are
  /// added.
  Rig(const std::string& bank, Files someFiles, RigOptions options = {});
  Rig(const Rig&) = delete;
  Rig& operator=(const Rig&) = delete;

  void writeBank(const std::string& bank);
  /// Renders, with an `update` after each block.
  void run(Frames frames);
  /// As a live platform does whose files are at hand: all its work is done before each block.
  void runLive(Frames frames);
  void runWithoutUpdate(Frames frames);
  /// The frame on which a call made now takes effect.
  [[nodiscard]] Frames now() const { return static_cast<Frames>(left_.size()); }

  /// The latest `kRenderDelayFrames` frames have not come out yet.
  [[nodiscard]] Samples left(Frames first = 0, Frames end = kForever) const { return slice(left_, first, end); }
  [[nodiscard]] Samples right(Frames first = 0, Frames end = kForever) const { return slice(right_, first, end); }
  [[nodiscard]] float leftAt(Frames frame) const {
    return left_.at(static_cast<std::size_t>(frame + kRenderDelayFrames));
  }
  [[nodiscard]] float rightAt(Frames frame) const {
    return right_.at(static_cast<std::size_t>(frame + kRenderDelayFrames));
  }
  [[nodiscard]] float latest() const { return left_.back(); }

  /// The tracks or sounds of the events of this type, in order.
  [[nodiscard]] Names names(EventType type) const;
  [[nodiscard]] std::vector<Frames> frames(EventType type) const;
  /// Every problem so far, one to a line.
  [[nodiscard]] std::string problemText() const;

  Files files;
  std::vector<Event> events;
  std::vector<Problem> problems;
  FakePlatform* world = nullptr;
  AudioService audio;

 private:
  static Samples slice(const std::vector<float>& channel, Frames first, Frames end);

  std::size_t block_;
  std::vector<float> left_;
  std::vector<float> right_;
};

/// The first frame from `first` to `end` whose left sample is not that of `counting` at `expected(frame)`, or -1.
Frames firstMiscount(const Rig& rig, Frames first, Frames end, const std::function<Frames(Frames)>& expected);

}  // namespace segue::test
