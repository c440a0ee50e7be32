#include "segue/decode/loop_tags.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "segue/base/text.hpp"

namespace segue {
namespace {

enum Role : std::uint8_t { kStart, kEnd, kLength, kRoleCount };

struct Point {
  Frames frames = 0;
  bool exact = false;  ///< Given in frames, not as a time.
};

std::optional<Role> roleOf(std::string_view name) {
  std::string upper(name.substr(0, sizeof "LOOP_LENGTH"));
  for (char& letter : upper) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
  }
  if (upper.starts_with("LOOP_") || upper.starts_with("LOOP-")) upper.erase(4, 1);
  if (upper == "LOOPSTART") return kStart;
  if (upper == "LOOPEND") return kEnd;
  if (upper == "LOOPLENGTH") return kLength;
  return std::nullopt;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kBlank{" \t\r\n\0", 5};
  text.remove_prefix(std::min(text.find_first_not_of(kBlank), text.size()));
  return text.substr(0, text.find_last_not_of(kBlank) + 1);
}

std::optional<double> numberOf(std::string_view text, std::string_view allowed) {
  return text.find_first_not_of(allowed) == std::string_view::npos ? parseNumber(text) : std::nullopt;
}

std::optional<Point> parsePoint(std::string_view text, int sampleRate) {
  const auto point = [](double frames, bool exact) {
    return Point{std::llround(std::min(frames, static_cast<double>(kForever))), exact};
  };
  if (const auto frames = numberOf(text, "0123456789")) return point(*frames, true);

  double minutes = 0;
  for (int fields = 0; fields < 2 && text.find(':') != std::string_view::npos; ++fields) {
    const auto field = numberOf(text.substr(0, text.find(':')), "0123456789");
    if (!field) return std::nullopt;
    minutes = minutes * 60 + *field;
    text.remove_prefix(text.find(':') + 1);
  }
  const auto seconds = numberOf(text, "0123456789.");
  if (!seconds) return std::nullopt;
  return point((minutes * 60 + *seconds) * sampleRate, false);
}

}  // namespace

bool isLoopTag(std::string_view name) { return roleOf(name).has_value(); }

FrameRange loopFromTags(std::span<const Tag> tags, AudioFormat format, std::vector<std::string>& warnings) {
  std::array<std::optional<Point>, kRoleCount> points;
  for (const Tag& tag : tags) {
    const auto role = roleOf(tag.name);
    if (!role) continue;
    const auto point = parsePoint(trimmed(tag.value), format.sampleRate);
    if (!point) {
      warnings.push_back("its loop tag " + tag.name + " is " + inQuotes(tag.value) +
                         ", which is not frames (44100), seconds (1.5) or a time (1:05.5), so it is not used");
      continue;
    }
    if (*role != kStart && point->frames == 0) continue;
    std::optional<Point>& chosen = points[*role];
    if (!chosen || (point->exact && !chosen->exact)) chosen = point;
  }

  const auto& [start, end, length] = points;
  FrameRange loop{start.value_or(Point{}).frames, end.value_or(Point{format.frames}).frames};
  const bool endIsMoreExact = end && end->exact && length && !length->exact;
  if (length && !endIsMoreExact) loop.end = loop.start + length->frames;
  loop.end = std::min(loop.end, format.frames);
  if (loop.start < loop.end) return loop;

  warnings.push_back("its loop tags start the loop at frame " + std::to_string(loop.start) +
                     ", which is not before its end at frame " + std::to_string(loop.end) +
                     ", so the whole file loops");
  return {0, format.frames};
}

}  // namespace segue
