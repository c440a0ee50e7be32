#include "demo/audio/readout.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>

namespace demo {
namespace {

constexpr std::array kStateNames{"waiting", "fading in", "playing", "fading out", "held"};
constexpr std::array kPartWords{", in its pickup", "", ", in its tail"};
constexpr float kDeepestDuckDb = -99;

std::string decimalText(float value, int decimals) {
  std::array<char, 32> text{};
  std::snprintf(text.data(), text.size(), "%.*f", decimals, value);
  return text.data();
}

const segue::MarkerView* nextMarkerOf(const segue::TrackView& track) {
  const segue::MarkerView* next = nullptr;
  for (const segue::MarkerView& marker : track.markers) {
    if (marker.seconds > track.positionSeconds && (next == nullptr || marker.seconds < next->seconds)) next = &marker;
  }
  return next;
}

}  // namespace

TrackPart partOf(const segue::TrackView& track) {
  if (track.inPickup) return TrackPart::pickup;
  return track.inTail ? TrackPart::tail : TrackPart::body;
}

std::string wordsFor(const segue::TrackView& track) {
  std::string words = track.track + ": " + kStateNames[static_cast<std::size_t>(track.state)];
  if (track.state == segue::TrackState::waiting) return words;
  words += kPartWords[static_cast<std::size_t>(partOf(track))];
  if (const segue::MarkerView* next = nextMarkerOf(track)) words += ", before " + next->name;
  return words;
}

std::string wordsFor(const segue::ChannelView& channel) {
  const std::string name = "Channel " + channel.name + ": ";
  const auto winner = std::ranges::find(channel.rules, segue::Verdict::won, &segue::RuleView::verdict);
  if (winner == channel.rules.end()) return name + "no rule matches";
  return name + winner->action + " (" + winner->when + ")";
}

std::string wordsFor(const std::vector<segue::StingerView>& stingers) {
  std::string words;
  for (const segue::StingerView& stinger : stingers) {
    words += (words.empty() ? "Stingers waiting: " : ", ") + stinger.sound + " at " + stinger.at;
  }
  return words;
}

std::string wordsFor(const segue::MixView& mix) {
  const bool isFilter = mix.key.ends_with("Hz");
  const std::string value = isFilter && mix.value == 0 ? "off" : decimalText(mix.value, isFilter ? 0 : 2);
  return mix.key + " " + value + (mix.setBy.empty() ? ", gliding back" : " from " + mix.setBy + ": " + mix.when);
}

std::string duckWordsFor(const segue::BusView& bus) {
  if (bus.duckGain >= 1) return {};
  return "duck " + decimalText(std::max(kDeepestDuckDb, 20 * std::log10(bus.duckGain)), 1) + " dB";
}

}  // namespace demo
