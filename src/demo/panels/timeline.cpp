#include "demo/panels/timeline.hpp"

#include <imgui.h>

#include <array>
#include <cmath>

#include "demo/ui/palette.hpp"

namespace demo {
namespace {

constexpr double kSpanSeconds = 16;
constexpr double kSampleSeconds = 0.04;
constexpr std::size_t kLanes = 4;
constexpr float kTextInset = 4;

struct PartLook {
  Colour colour = 0;
  float footShare = 0;  ///< How far down the lane it stands.
  float heightShare = 0;
};

/// By `TrackPart`. A pickup and a tail are bands, since they may lie over another playing of their own track.
constexpr std::array<PartLook, 3> kPartLooks{{{kEmber, 0.25F, 0.25F}, {fade(kTeal, 0.45F), 1, 1}, {kMist, 1, 0.25F}}};

}  // namespace

Timeline::Level Timeline::Sample::levelOf(const std::string& track) const {
  const auto found = std::ranges::find_if(
      levels, [&](const Level& level) { return level.track == track && level.part == TrackPart::body; });
  return found == levels.end() ? Level{} : *found;
}

void Timeline::record(const segue::Inspection& inspection, std::span<const segue::Event> markers, float seconds) {
  now_ += seconds;
  for (const segue::Event& event : markers) marks_.push_back({now_, event.track, event.marker});
  while (!marks_.empty() && now_ - marks_.front().seconds > kSpanSeconds) marks_.pop_front();
  if (!samples_.empty() && now_ - samples_.back().seconds < kSampleSeconds) return;
  Sample sample{now_, {}};
  for (const segue::TrackView& view : inspection.tracks) {
    if (view.state == segue::TrackState::waiting || view.state == segue::TrackState::held) continue;
    const int bar = view.bpm > 0 ? static_cast<int>(std::floor(view.beat / view.beatsPerBar)) : 0;
    sample.levels.push_back({view.track, view.fade, bar, partOf(view)});
  }
  samples_.push_back(std::move(sample));
  while (now_ - samples_.front().seconds > kSpanSeconds) samples_.pop_front();
}

void Timeline::show() const {
  std::vector<std::string> tracks;
  for (const Sample& sample : samples_) {
    for (const Level& level : sample.levels) {
      if (std::ranges::find(tracks, level.track) == tracks.end()) tracks.push_back(level.track);
    }
  }
  // Always the same number of lanes, so that what is beneath them stays still.
  if (tracks.size() > kLanes) tracks.erase(tracks.begin(), tracks.end() - kLanes);
  tracks.resize(kLanes);
  for (const std::string& track : tracks) showLane(track);
}

float Timeline::xOf(double seconds, Rect lane) const {
  return std::round(std::lerp(lane.right(), lane.x, static_cast<float>((now_ - seconds) / kSpanSeconds)));
}

void Timeline::showLane(const std::string& track) const {
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, ImGui::GetFontSize() * 1.3F});
  const ImVec2 first = ImGui::GetItemRectMin();
  const ImVec2 last = ImGui::GetItemRectMax();
  const Rect lane{first.x, first.y, last.x - first.x, last.y - first.y};
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(first, last, kNight);
  drawLevels(track, lane);
  drawMarks(track, lane);
  list.AddText({first.x + kTextInset, first.y + ImGui::GetFontSize() * 0.15F}, kParchment, track.c_str());
}

void Timeline::drawLevels(const std::string& track, Rect lane) const {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (std::size_t index = 1; index < samples_.size(); ++index) {
    const float left = xOf(samples_[index - 1].seconds, lane);
    const float x = xOf(samples_[index].seconds, lane);
    for (const Level& level : samples_[index].levels) {
      if (level.track != track) continue;
      const PartLook& look = kPartLooks[static_cast<std::size_t>(level.part)];
      const float foot = lane.at(0, look.footShare).y;
      list.AddRectFilled({left, foot - lane.h * look.heightShare * level.fade}, {x, foot}, look.colour);
    }
    const Level before = samples_[index - 1].levelOf(track);
    const Level level = samples_[index].levelOf(track);
    if (before.fade > 0 && level.fade > 0 && before.bar != level.bar) {
      list.AddLine({x - 1, lane.y}, {x - 1, lane.bottom()}, fade(kGold, 0.8F));
    }
  }
}

void Timeline::drawMarks(const std::string& track, Rect lane) const {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  // A name is left out where it would run into the track's, or into the mark before it.
  float freeFrom = lane.x + kTextInset + ImGui::CalcTextSize(track.c_str()).x;
  for (const Mark& mark : marks_) {
    if (mark.track != track) continue;
    const float x = xOf(mark.seconds, lane) - 1;
    list.AddLine({x, lane.y}, {x, lane.bottom()}, kLeaf, 2);
    const float left = x - kTextInset - ImGui::CalcTextSize(mark.name.c_str()).x;
    if (left > freeFrom) list.AddText({left, lane.y + ImGui::GetFontSize() * 0.15F}, kLeaf, mark.name.c_str());
    freeFrom = std::max(freeFrom, x);
  }
}

}  // namespace demo
