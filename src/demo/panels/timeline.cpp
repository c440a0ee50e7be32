#include "demo/panels/timeline.hpp"

#include <imgui.h>

#include <cmath>

#include "demo/ui/palette.hpp"

namespace demo {
namespace {

constexpr double kSpanSeconds = 16;
constexpr double kSampleSeconds = 0.04;
constexpr std::size_t kLanes = 3;

}  // namespace

Timeline::Level Timeline::Sample::levelOf(const std::string& track) const {
  const auto found = std::ranges::find(levels, track, &Level::track);
  return found == levels.end() ? Level{} : *found;
}

void Timeline::record(const segue::Inspection& inspection, float seconds) {
  now_ += seconds;
  if (!samples_.empty() && now_ - samples_.back().seconds < kSampleSeconds) return;
  Sample sample{now_, {}};
  for (const segue::TrackView& view : inspection.tracks) {
    if (view.state == segue::TrackState::waiting || view.state == segue::TrackState::held) continue;
    const int bar = view.bpm > 0 ? static_cast<int>(std::floor(view.beat / view.beatsPerBar)) : 0;
    sample.levels.push_back({view.track, view.fade, bar});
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

void Timeline::showLane(const std::string& track) const {
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, ImGui::GetFontSize() * 1.3F});
  const ImVec2 first = ImGui::GetItemRectMin();
  const ImVec2 last = ImGui::GetItemRectMax();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(first, last, kNight);
  const auto xOf = [&](const Sample& sample) {
    return std::round(std::lerp(last.x, first.x, static_cast<float>((now_ - sample.seconds) / kSpanSeconds)));
  };
  for (std::size_t index = 1; index < samples_.size(); ++index) {
    const Level before = samples_[index - 1].levelOf(track);
    const Level level = samples_[index].levelOf(track);
    const float x = xOf(samples_[index]);
    if (level.fade <= 0) continue;
    list.AddRectFilled({xOf(samples_[index - 1]), std::lerp(last.y, first.y, level.fade)}, {x, last.y},
                       fade(kTeal, 0.45F));
    if (before.fade > 0 && before.bar != level.bar) list.AddLine({x - 1, first.y}, {x - 1, last.y}, fade(kGold, 0.8F));
  }
  list.AddText({first.x + 4, first.y + ImGui::GetFontSize() * 0.15F}, kParchment, track.c_str());
}

}  // namespace demo
