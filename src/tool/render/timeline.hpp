// What a plot shows, gathered as a render goes. Time is kept in columns, so memory does not grow with the length.
#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "segue/base/frames.hpp"
#include "segue/base/mix_keys.hpp"
#include "segue/events.hpp"
#include "segue/inspection.hpp"

namespace segue::tool {

inline constexpr int kPlotColumns = 1200;

struct Extent {
  float low = 0;
  float high = 0;
};

/// A gain from 0 to 1 in each column.
struct Curve {
  std::string name;
  std::vector<float> gains = std::vector<float>(kPlotColumns);
};

struct TrackLane {
  std::string name;
  Curve fade{};
  std::vector<Curve> stems{};  ///< Empty for a track of one file.
  std::vector<bool> held = std::vector<bool>(kPlotColumns);
  std::vector<bool> inPickup = std::vector<bool>(kPlotColumns);
  std::vector<bool> inTail = std::vector<bool>(kPlotColumns);
  std::set<int> starts{};
  std::set<int> bars{};
  std::map<int, std::string> markers{};
};

/// One key of one bus.
struct MixLane {
  std::string name;
  MixKey key = MixKey::volume;
  std::vector<float> values{};
  std::vector<std::string> setBy = std::vector<std::string>(kPlotColumns);  ///< The entry in force, and its condition.
};

struct SoundLane {
  std::string name;
  std::set<int> starts{};
  std::vector<std::string> waitsFor = std::vector<std::string>(kPlotColumns);  ///< As a stinger, such as "bar".
};

struct Timeline {
  Timeline(Frames length, int rate) : frames(length), sampleRate(rate) {}

  [[nodiscard]] int columnAt(Frames frame) const;
  /// The first frame after `frame` that lies in another column, or the end.
  [[nodiscard]] Frames nextColumnAfter(Frames frame) const;

  void addSamples(Frames firstFrame, std::span<const float> interleavedStereo);
  void addEvent(const Event& event);
  /// The state at the end of the column that ends before `endFrame`.
  void addState(Frames endFrame, const Inspection& state);

  Frames frames;
  int sampleRate;
  std::array<std::vector<Extent>, 2> channels{std::vector<Extent>(kPlotColumns), std::vector<Extent>(kPlotColumns)};
  std::vector<TrackLane> tracks;  ///< In order of first appearance, as are the other lanes.
  std::vector<SoundLane> sounds;
  std::vector<MixLane> mixes;
  std::vector<Curve> dips;  ///< How far ducking has lowered each bus that it has touched.
};

}  // namespace segue::tool
