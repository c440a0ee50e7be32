#include <array>
#include <cmath>
#include <concepts>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <variant>

#include "segue/base/text.hpp"
#include "segue/c_api/service.hpp"
#include "segue/json/json.hpp"

namespace segue::c_api {
namespace {

constexpr std::array<std::string_view, 3> kVerdictNames{"won", "lost", "notReached"};
constexpr std::array<std::string_view, 5> kTrackStateNames{"waiting", "fadingIn", "playing", "fadingOut", "held"};
static_assert(kVerdictNames.size() == static_cast<std::size_t>(Verdict::notReached) + 1);
static_assert(kTrackStateNames.size() == static_cast<std::size_t>(TrackState::held) + 1);

std::string toJson(std::monostate /*null*/) { return "null"; }
std::string toJson(bool truth) { return truth ? "true" : "false"; }
std::string toJson(std::integral auto number) { return std::to_string(number); }
std::string toJson(double number) { return std::isfinite(number) ? formatNumber(number) : "null"; }
std::string toJson(float number) { return toJson(asWritten(number)); }
std::string toJson(std::optional<double> number) { return number ? toJson(*number) : "null"; }
std::string toJson(std::string_view text) { return toJsonString(text); }
std::string toJson(const Facts& facts);
std::string toJson(const RuleView& rule);
std::string toJson(const LayerView& layer);
std::string toJson(const TrackView& track);
std::string toJson(const BusView& bus);

template <typename Items, typename Write>
std::string joined(const Items& items, Write write) {
  std::string text;
  for (const auto& item : items) text += (text.empty() ? "" : ",") + write(item);
  return text;
}

template <typename Item>
std::string toJson(const std::vector<Item>& items) {
  return "[" + joined(items, [](const Item& item) { return toJson(item); }) + "]";
}

struct Member {
  template <typename Value>
  Member(std::string_view key, const Value& value) : json(toJsonString(key) + ":" + toJson(value)) {}

  std::string json;
};

std::string object(std::initializer_list<Member> members) {
  return "{" + joined(members, [](const Member& member) { return member.json; }) + "}";
}

std::string toJson(const Facts& facts) {
  const auto writeFact = [](const Facts::value_type& fact) {
    return std::visit([&](const auto& value) { return Member(fact.first, value).json; }, fact.second.variant());
  };
  return "{" + joined(facts, writeFact) + "}";
}

std::string toJson(const RuleView& rule) {
  return object({{"when", rule.when},
                 {"action", rule.action},
                 {"verdict", kVerdictNames[static_cast<std::size_t>(rule.verdict)]},
                 {"whyLost", rule.whyLost}});
}

std::string toJson(const LayerView& layer) { return object({{"file", layer.file}, {"gain", layer.gain}}); }

std::string toJson(const TrackView& track) {
  return object({{"track", track.track},
                 {"state", kTrackStateNames[static_cast<std::size_t>(track.state)]},
                 {"fade", track.fade},
                 {"positionSeconds", track.positionSeconds},
                 {"lengthSeconds", track.lengthSeconds},
                 {"bpm", track.bpm},
                 {"beatsPerBar", track.beatsPerBar},
                 {"beat", track.beat},
                 {"layers", track.layers}});
}

std::string toJson(const BusView& bus) { return object({{"name", bus.name}, {"gain", bus.gain}, {"peak", bus.peak}}); }

std::string toJson(const Inspection& seen) {
  return object({{"facts", seen.facts},
                 {"rules", seen.rules},
                 {"overridden", seen.overridden},
                 {"tracks", seen.tracks},
                 {"secondsUntilChange", seen.secondsUntilChange},
                 {"buses", seen.buses},
                 {"duckGain", seen.duckGain},
                 {"limiterGain", seen.limiterGain},
                 {"voices", seen.voices},
                 {"trackBytes", seen.trackBytes},
                 {"soundBytes", seen.soundBytes},
                 {"renderLoad", seen.renderLoad},
                 {"frame", seen.frame},
                 {"sampleRate", seen.sampleRate},
                 {"latencySeconds", seen.latencySeconds},
                 {"bankRevision", seen.bankRevision},
                 {"musicNames", seen.musicNames},
                 {"soundNames", seen.soundNames}});
}

}  // namespace
}  // namespace segue::c_api

const char* segue_inspect_json(segue_service* service) {
  if (service == nullptr) {
    static const std::string kNothing = segue::c_api::toJson(segue::Inspection{});
    return kNothing.c_str();
  }
  service->inspectionJson = segue::c_api::toJson(service->audio.inspect());
  return service->inspectionJson.c_str();
}
