#pragma once

#include <deque>
#include <segue/events.hpp>
#include <segue/inspection.hpp>
#include <span>
#include <string>
#include <vector>

#include "demo/audio/readout.hpp"
#include "demo/ui/rect.hpp"

namespace demo {

/// The last seconds of music, drawn as a lane for each track with its fades, bars, pickups, tails and markers.
class Timeline {
 public:
  /// `markers` are the events of that type since the last call.
  void record(const segue::Inspection& inspection, std::span<const segue::Event> markers, float seconds);
  /// A Dear ImGui item, as wide as the window.
  void show() const;

 private:
  struct Level {
    std::string track;
    float fade = 0;
    int bar = 0;
    TrackPart part = TrackPart::body;
  };
  struct Sample {
    double seconds = 0;
    std::vector<Level> levels;  ///< A track that starts again over its own tail has two.

    /// That of the playing which is in its body.
    [[nodiscard]] Level levelOf(const std::string& track) const;
  };
  struct Mark {
    double seconds = 0;
    std::string track;
    std::string name;
  };

  [[nodiscard]] float xOf(double seconds, Rect lane) const;
  void showLane(const std::string& track) const;
  void drawLevels(const std::string& track, Rect lane) const;
  void drawMarks(const std::string& track, Rect lane) const;

  std::deque<Sample> samples_;
  std::deque<Mark> marks_;
  double now_ = 0;
};

}  // namespace demo
