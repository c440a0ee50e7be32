#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace segue {

/// A place in a file, as a bank writes it. Never negative.
struct FilePoint {
  enum class Unit : std::uint8_t { frames, seconds, beats, bars };

  double value = 0;
  Unit unit = Unit::frames;

  /// Beats and bars count from the track's first beat, and need its tempo.
  [[nodiscard]] bool isOnGrid() const { return unit >= Unit::beats; }
  /// For one that is not on the grid.
  [[nodiscard]] double toFrames(int sampleRate) const { return unit == Unit::seconds ? value * sampleRate : value; }
  bool operator==(const FilePoint&) const = default;
};

/// Reads a whole number of frames, or text such as `32.15s`, `24 bars` or `1 beat`.
[[nodiscard]] std::optional<FilePoint> parseFilePoint(std::string_view text);
/// The text of the point at that time, which is not negative.
[[nodiscard]] std::string textOfSeconds(double seconds);

}  // namespace segue
