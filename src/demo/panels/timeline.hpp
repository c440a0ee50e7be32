#pragma once

#include <deque>
#include <segue/inspection.hpp>
#include <string>
#include <vector>

namespace demo {

/// The last seconds of music, drawn as a lane for each track with its fades and bars.
class Timeline {
 public:
  void record(const segue::Inspection& inspection, float seconds);
  /// A Dear ImGui item, as wide as the window.
  void show() const;

 private:
  struct Level {
    std::string track;
    float fade = 0;
    int bar = 0;
  };
  struct Sample {
    double seconds = 0;
    std::vector<Level> levels;

    [[nodiscard]] Level levelOf(const std::string& track) const;
  };

  void showLane(const std::string& track) const;

  std::deque<Sample> samples_;
  double now_ = 0;
};

}  // namespace demo
