#include "tool/render/timeline.hpp"

#include <algorithm>

namespace segue::tool {
namespace {

template <typename Lane>
Lane& laneNamed(std::vector<Lane>& lanes, const std::string& name) {
  const auto found = std::ranges::find(lanes, name, &Lane::name);
  return found != lanes.end() ? *found : lanes.emplace_back(Lane{name});
}

std::string laneName(const std::string& channel, const std::string& track) {
  return channel.empty() ? track : channel + ": " + track;
}

/// A track that restarts is playing twice for a moment; its lane shows the louder one.
void raise(Curve& curve, int column, float gain) { curve.gains[column] = std::max(curve.gains[column], gain); }

void addTrack(const TrackView& track, int column, TrackLane& lane) {
  if (track.state == TrackState::held) {
    lane.held[column] = true;
    return;
  }
  if (track.inPickup) lane.inPickup[column] = true;
  if (track.inTail) lane.inTail[column] = true;
  raise(lane.fade, column, track.fade);
  if (track.layers.size() < 2) return;
  for (const LayerView& layer : track.layers) raise(laneNamed(lane.stems, layer.file), column, layer.gain * track.fade);
}

void addMix(const MixView& mix, int column, MixLane& lane) {
  if (lane.values.empty()) {
    const auto key = std::ranges::find(kMixKeys, mix.key, &MixKeyInfo::name);
    lane.key = static_cast<MixKey>(key - kMixKeys.begin());
    lane.values.assign(kPlotColumns, key->neutral);
  }
  lane.values[column] = mix.value;
  if (!mix.setBy.empty()) lane.setBy[column] = mix.setBy + " (" + mix.when + ')';
}

}  // namespace

int Timeline::columnAt(Frames frame) const {
  return static_cast<int>(std::clamp<Frames>(frame * kPlotColumns / std::max<Frames>(frames, 1), 0, kPlotColumns - 1));
}

Frames Timeline::nextColumnAfter(Frames frame) const {
  return ((columnAt(frame) + 1) * frames + kPlotColumns - 1) / kPlotColumns;
}

void Timeline::addSamples(Frames firstFrame, std::span<const float> interleavedStereo) {
  for (std::size_t index = 0; index < interleavedStereo.size(); ++index) {
    Extent& extent = channels[index % 2][columnAt(firstFrame + static_cast<Frames>(index / 2))];
    extent.low = std::min(extent.low, interleavedStereo[index]);
    extent.high = std::max(extent.high, interleavedStereo[index]);
  }
}

void Timeline::addEvent(const Event& event) {
  const int column = columnAt(event.frame);
  const std::string track = laneName(event.channel, event.track);
  if (event.type == EventType::soundStarted) laneNamed(sounds, event.sound).starts.insert(column);
  if (event.type == EventType::trackStarted) laneNamed(tracks, track).starts.insert(column);
  if (event.type == EventType::bar) laneNamed(tracks, track).bars.insert(column);
  if (event.type == EventType::marker) laneNamed(tracks, track).markers.emplace(column, event.marker);
}

void Timeline::addState(Frames endFrame, const Inspection& state) {
  const int column = columnAt(endFrame - 1);
  for (const TrackView& track : state.tracks) {
    if (track.state == TrackState::waiting) continue;
    addTrack(track, column, laneNamed(tracks, laneName(track.channel, track.track)));
  }
  for (const BusView& bus : state.buses) {
    if (bus.duckGain < 1) laneNamed(dips, bus.name + " ducked").gains[column] = 1 - bus.duckGain;
    for (const MixView& mix : bus.mix) addMix(mix, column, laneNamed(mixes, bus.name + ' ' + mix.key));
  }
  for (const StingerView& stinger : state.stingers) {
    std::string& waitsFor = laneNamed(sounds, stinger.sound).waitsFor[column];
    if (waitsFor.empty()) waitsFor = stinger.at;
  }
}

}  // namespace segue::tool
