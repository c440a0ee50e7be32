#include "segue/bank/file_point.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "segue/base/text.hpp"

namespace segue {
namespace {

constexpr double kLargest = 1e12;

}  // namespace

std::optional<FilePoint> parseFilePoint(std::string_view text) {
  using enum FilePoint::Unit;
  constexpr std::array<std::pair<std::string_view, FilePoint::Unit>, 6> kUnits{
      {{"beats", beats}, {"beat", beats}, {"bars", bars}, {"bar", bars}, {"s", seconds}, {"", frames}}};
  const auto& [word, unit] =
      *std::ranges::find_if(kUnits, [&](const auto& each) { return text.ends_with(each.first); });
  text.remove_suffix(word.size());
  if (text.ends_with(' ')) text.remove_suffix(1);
  const std::optional<double> value = parseNumber(text);
  if (!value || *value < 0 || *value > kLargest || (unit == frames && *value != std::floor(*value)))
    return std::nullopt;
  return FilePoint{*value, unit};
}

std::string textOfSeconds(double seconds) { return formatNumber(std::min(seconds, kLargest)) + "s"; }

}  // namespace segue
