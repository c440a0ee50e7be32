// `inspect`, which C and JavaScript both get as JSON.
#include <array>
#include <string>

#include "segue/bindings/service.hpp"
#include "segue/bindings/table.hpp"

namespace segue {
namespace {

constexpr std::array<std::string_view, 3> kVerdictNames{"won", "lost", "notReached"};
constexpr std::array<std::string_view, 5> kTrackStateNames{"waiting", "fadingIn", "playing", "fadingOut", "held"};
static_assert(kVerdictNames.size() == static_cast<std::size_t>(Verdict::notReached) + 1);
static_assert(kTrackStateNames.size() == static_cast<std::size_t>(TrackState::held) + 1);

}  // namespace

static void writeFields(JsonWriter& json, const RuleView& rule) {
  json.field("when", rule.when);
  json.field("action", rule.action);
  json.field("verdict", kVerdictNames[static_cast<std::size_t>(rule.verdict)]);
  json.field("whyLost", rule.whyLost);
}

static void writeFields(JsonWriter& json, const LayerView& layer) {
  json.field("file", layer.file);
  json.field("gain", layer.gain);
}

static void writeFields(JsonWriter& json, const MarkerView& marker) {
  json.field("name", marker.name);
  json.field("seconds", marker.seconds);
}

static void writeFields(JsonWriter& json, const StingerView& stinger) {
  json.field("sound", stinger.sound);
  json.field("at", stinger.at);
}

static void writeFields(JsonWriter& json, const TrackView& track) {
  json.field("track", track.track);
  json.field("state", kTrackStateNames[static_cast<std::size_t>(track.state)]);
  json.field("fade", track.fade);
  json.field("positionSeconds", track.positionSeconds);
  json.field("lengthSeconds", track.lengthSeconds);
  json.field("bpm", track.bpm);
  json.field("beatsPerBar", track.beatsPerBar);
  json.field("beat", track.beat);
  json.field("layers", track.layers);
  json.field("channel", track.channel);
  json.field("entrySeconds", track.entrySeconds);
  json.field("exitSeconds", track.exitSeconds);
  json.field("markers", track.markers);
  json.field("inPickup", track.inPickup);
  json.field("inTail", track.inTail);
}

static void writeFields(JsonWriter& json, const ChannelView& channel) {
  json.field("name", channel.name);
  json.field("bus", channel.bus);
  json.field("rules", channel.rules);
  json.field("overridden", channel.overridden);
  json.field("secondsUntilChange", channel.secondsUntilChange);
}

static void writeFields(JsonWriter& json, const MixView& mix) {
  json.field("key", mix.key);
  json.field("value", mix.value);
  json.field("setBy", mix.setBy);
  json.field("when", mix.when);
}

static void writeFields(JsonWriter& json, const BusView& bus) {
  json.field("name", bus.name);
  json.field("gain", bus.gain);
  json.field("peak", bus.peak);
  json.field("duckGain", bus.duckGain);
  json.field("mix", bus.mix);
}

static void writeFields(JsonWriter& json, const Inspection& seen) {
  json.field("facts", seen.facts);
  json.field("rules", seen.rules);
  json.field("overridden", seen.overridden);
  json.field("tracks", seen.tracks);
  json.field("secondsUntilChange", seen.secondsUntilChange);
  json.field("buses", seen.buses);
  json.field("duckGain", seen.duckGain);
  json.field("limiterGain", seen.limiterGain);
  json.field("voices", seen.voices);
  json.field("trackBytes", seen.trackBytes);
  json.field("soundBytes", seen.soundBytes);
  json.field("renderLoad", seen.renderLoad);
  json.field("frame", seen.frame);
  json.field("sampleRate", seen.sampleRate);
  json.field("latencySeconds", seen.latencySeconds);
  json.field("bankRevision", seen.bankRevision);
  json.field("musicNames", seen.musicNames);
  json.field("soundNames", seen.soundNames);
  json.field("channels", seen.channels);
  json.field("stingers", seen.stingers);
}

}  // namespace segue

namespace segue::bindings {
namespace {

struct InspectionForC {
  std::string json;
};

}  // namespace

static std::string toJson(const Inspection& seen) {
  JsonWriter writer;
  writer.write(seen);
  return writer.json();
}

Rows inspectionRows() {
  static constexpr Row kRows[] = {
      {"inspect", "", "", [](Call& call) { call.answer().write(call.audio().inspect()); }},
  };
  return kRows;
}

}  // namespace segue::bindings

using namespace segue::bindings;

const char* segue_inspect_json(segue_service* service) {
  if (service == nullptr) {
    static const std::string kNothing = toJson(segue::Inspection{});
    return kNothing.c_str();
  }
  auto& answer = service->latestAnswer<InspectionForC>();
  answer.json = toJson(service->audio.inspect());
  return answer.json.c_str();
}
