#include "segue/decode/loop_tags.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "segue/base/limits.hpp"
#include "segue/base/text.hpp"

namespace segue {
namespace {

constexpr std::string_view kDigits = "0123456789";
/// Tools that write one point in two ways round them differently, so a smaller difference is not reported.
constexpr double kRoundingMs = 10;

/// GZDoom's bare LOOP is a start too, but gives way to one that says so.
enum Role : std::uint8_t { kStart, kEnd, kLength, kBareStart, kRoleCount };

struct Point {
  const Tag* tag = nullptr;
  Frames frames = 0;
  bool exact = false;  ///< Given in frames, not as a time.
};

/// In upper case, and without the signs that tools put between words.
std::string squeezed(std::string_view text) {
  std::string result;
  for (const char letter : text) {
    if (letter == '_' || letter == '-' || letter == ' ') continue;
    result += letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
  }
  return result;
}

std::optional<Role> roleOf(std::string_view name) {
  const std::string word = squeezed(name);
  if (word == "LOOPSTART" || word == "LOOPBEGIN") return kStart;
  if (word == "LOOPEND") return kEnd;
  if (word == "LOOPLENGTH") return kLength;
  if (word == "LOOP") return kBareStart;
  return std::nullopt;
}

/// Such as LOOP_POINT=500, or a comment into which someone has typed LOOPSTART=500.
bool looksLikeLoopPoint(std::string_view name, std::string_view value) {
  if (value.find_first_of(kDigits) == std::string_view::npos) return false;
  return squeezed(name).find("LOOP") != std::string::npos || squeezed(value).find("LOOPSTART") != std::string::npos;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kBlank{" \t\r\n\0", 5};
  text.remove_prefix(std::min(text.find_first_not_of(kBlank), text.size()));
  return text.substr(0, text.find_last_not_of(kBlank) + 1);
}

std::optional<double> numberOf(std::string_view text, std::string_view allowed) {
  return text.find_first_not_of(allowed) == std::string_view::npos ? parseNumber(text) : std::nullopt;
}

/// The number in a text such as 44100.0, which some tools write for frames.
std::optional<double> wholeDecimal(std::string_view text) {
  const std::size_t point = text.find('.');
  if (point == std::string_view::npos || text.find_first_not_of('0', point + 1) != std::string_view::npos) {
    return std::nullopt;
  }
  return numberOf(text.substr(0, point), kDigits);
}

/// One tool wrote all the tags, so if one such number is far more seconds than the file has, none is seconds.
bool wholeDecimalsAreFrames(std::span<const Tag> tags, AudioFormat format) {
  const Frames mostSeconds = std::min(2 * (format.frames / format.sampleRate + 1), kMaxAudioHours * 3600);
  return std::ranges::any_of(tags, [mostSeconds](const Tag& tag) {
    return roleOf(tag.name) && wholeDecimal(trimmed(tag.value)) > static_cast<double>(mostSeconds);
  });
}

std::optional<Point> parsePoint(const Tag& tag, int sampleRate, bool decimalsAreFrames) {
  const auto point = [&tag](double frames, bool exact) {
    return Point{&tag, std::llround(std::min(frames, static_cast<double>(kForever))), exact};
  };
  std::string_view text = trimmed(tag.value);
  if (const auto frames = numberOf(text, kDigits)) return point(*frames, true);
  if (const auto frames = wholeDecimal(text); frames && decimalsAreFrames) return point(*frames, true);

  double minutes = 0;
  for (int fields = 0; fields < 2 && text.find(':') != std::string_view::npos; ++fields) {
    const auto field = numberOf(text.substr(0, text.find(':')), kDigits);
    if (!field) return std::nullopt;
    minutes = minutes * 60 + *field;
    text.remove_prefix(text.find(':') + 1);
  }
  const auto seconds = numberOf(text, "0123456789.");
  if (!seconds) return std::nullopt;
  return point((minutes * 60 + *seconds) * sampleRate, false);
}

std::string describe(const Tag& tag) { return tag.name + " is " + inQuotes(tag.value); }

/// Gathers the points that the tags give, and settles their conflicts.
class LoopChooser {
 public:
  LoopChooser(AudioFormat format, bool decimalsAreFrames, std::vector<std::string>& warnings)
      : format_(format), decimalsAreFrames_(decimalsAreFrames), warnings_(warnings) {}

  void add(const Tag& tag, Role role) {
    const auto point = parsePoint(tag, format_.sampleRate, decimalsAreFrames_);
    if (!point) {
      return warnings_.push_back("its loop tag " + describe(tag) +
                                 ", which is not frames (44100), seconds (1.5) or a time (1:05.5), so it is not used");
    }
    // An end of 0 stands for none, and LOOP=1 only says that the file loops.
    if (role != kStart && point->frames <= (role == kBareStart ? 1 : 0)) return;
    points_[role] = better(points_[role], point);
  }

  FrameRange choose() {
    const auto& [namedStart, end, length, bareStart] = points_;
    if (namedStart && bareStart) reportConflict(*namedStart, *bareStart);
    const Frames start = namedStart.value_or(bareStart.value_or(Point{})).frames;
    std::optional<Point> endByLength = length;
    if (endByLength) endByLength->frames += start;
    const Point last = better(endByLength, end).value_or(Point{nullptr, format_.frames});

    const FrameRange loop{start, std::min(last.frames, format_.frames)};
    if (loop.start >= loop.end) {
      warnings_.push_back("its loop tags start the loop at frame " + std::to_string(loop.start) +
                          ", which is not before its end at frame " + std::to_string(loop.end) +
                          ", so the whole file loops");
      return {0, format_.frames};
    }
    if (differ(last.frames, loop.end)) {
      warnings_.push_back("its loop tag " + describe(*last.tag) + ", which is past its " +
                          std::to_string(format_.frames) + " frames, so the loop ends with the file");
    }
    return loop;
  }

 private:
  [[nodiscard]] bool differ(Frames one, Frames other) const {
    return std::abs(one - other) > framesIn(kRoundingMs, format_.sampleRate);
  }

  void reportConflict(const Point& used, const Point& unused) {
    if (!differ(used.frames, unused.frames)) return;
    warnings_.push_back("its loop tag " + describe(*unused.tag) + ", which is not used, since " + describe(*used.tag));
  }

  /// The first, unless only the second is exact.
  std::optional<Point> better(std::optional<Point> first, std::optional<Point> second) {
    if (!first || !second) return first ? first : second;
    if (second->exact && !first->exact) std::swap(first, second);
    reportConflict(*first, *second);
    return first;
  }

  AudioFormat format_;
  bool decimalsAreFrames_;
  std::vector<std::string>& warnings_;
  std::array<std::optional<Point>, kRoleCount> points_;
};

}  // namespace

bool concernsLoop(std::string_view name, std::string_view value) {
  return roleOf(name) || looksLikeLoopPoint(name, value);
}

FrameRange loopFromTags(std::span<const Tag> tags, AudioFormat format, std::vector<std::string>& warnings) {
  LoopChooser chooser(format, wholeDecimalsAreFrames(tags, format), warnings);
  for (const Tag& tag : tags) {
    if (const auto role = roleOf(tag.name)) {
      chooser.add(tag, *role);
    } else if (looksLikeLoopPoint(tag.name, tag.value)) {
      warnings.push_back("its tag " + inQuotes(tag.name) + " is " + inQuotes(tag.value) +
                         ", which looks like a loop point but is not used; the tags for those are LOOPSTART, LOOPEND "
                         "and LOOPLENGTH");
    }
  }
  return chooser.choose();
}

}  // namespace segue
