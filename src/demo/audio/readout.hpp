// The inspector's words for the score and the mix.
#pragma once

#include <cstdint>
#include <segue/inspection.hpp>
#include <string>
#include <vector>

namespace demo {

enum class TrackPart : std::uint8_t { pickup, body, tail };

[[nodiscard]] TrackPart partOf(const segue::TrackView& track);

/// "calm: playing, in its pickup" or "calm: fading in, before chorus", which names its next marker.
[[nodiscard]] std::string wordsFor(const segue::TrackView& track);
/// "Channel ambience: play drips (area=cave)"
[[nodiscard]] std::string wordsFor(const segue::ChannelView& channel);
/// "Stingers waiting: swell at bar, note at beat 33.5", or empty if there are none.
[[nodiscard]] std::string wordsFor(const std::vector<segue::StingerView>& stingers);
/// "lowpassHz 800 from mixes[0]: underwater=true"
[[nodiscard]] std::string wordsFor(const segue::MixView& mix);
/// "duck -6.0 dB", or empty if the bus is not ducked.
[[nodiscard]] std::string duckWordsFor(const segue::BusView& bus);

}  // namespace demo
