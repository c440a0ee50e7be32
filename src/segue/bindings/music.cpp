// The calls that override the rules, those for a save game, and `nowPlaying`.
#include <array>
#include <cmath>
#include <optional>

#include "segue/bank/bank.hpp"
#include "segue/bindings/service.hpp"
#include "segue/bindings/table.hpp"

namespace segue {
namespace {

constexpr std::array<std::string_view, 4> kChosenByNames{"nothing", "rule", "call", "pause"};
constexpr std::array<std::string_view, 4> kStateNames{"silent", "loading", "failed", "playing"};
static_assert(kChosenByNames.size() == static_cast<std::size_t>(ChosenBy::pause) + 1);
static_assert(kStateNames.size() == static_cast<std::size_t>(MusicState::playing) + 1);

}  // namespace

static void writeFields(JsonWriter& json, const NowPlaying& now) {
  json.field("positionSeconds", now.positionSeconds);
  json.field("lengthSeconds", now.lengthSeconds);
  json.field("loopStartSeconds", now.loopStartSeconds);
  json.field("loopEndSeconds", now.loopEndSeconds);
  json.field("bpm", now.bpm);
  json.field("beat", now.beat);
  json.field("track", now.track);
  json.field("playlist", now.playlist);
  json.field("reason", now.reason);
  json.field("heldTrack", now.heldTrack);
  json.field("pendingTrack", now.pendingTrack);
  json.field("beatsPerBar", now.beatsPerBar);
  json.field("chosenBy", kChosenByNames[static_cast<std::size_t>(now.chosenBy)]);
  json.field("rule", now.rule);
  json.field("paused", now.paused);
  json.field("state", kStateNames[static_cast<std::size_t>(now.state)]);
}

}  // namespace segue

namespace segue::bindings {
namespace {

static_assert(SEGUE_MUSIC_PLAYING == static_cast<int>(MusicState::playing));
static_assert(SEGUE_CHOSEN_BY_PAUSE == static_cast<int>(ChosenBy::pause));

std::string readChannel(Call& call) { return call.text("channel").value_or(""); }

Transition readTransition(Call& call) {
  return {.at = readAt(call),
          .fadeMs = call.number("fadeMs"),
          .fadeOutMs = call.number("fadeOutMs"),
          .fadeInMs = call.number("fadeInMs"),
          .delayMs = call.number("delayMs"),
          .via = call.text("via"),
          .enter = call.text("enter"),
          .curve = call.choice<FadeCurve>("curve", kCurveNames)};
}

std::optional<float> toMs(segue_duration duration) {
  return duration.is_set != 0 ? std::optional(duration.ms) : std::nullopt;
}

std::optional<std::string> toText(const char* text) {
  return text != nullptr ? std::optional<std::string>(text) : std::nullopt;
}

std::optional<FadeCurve> toCurve(int curve) {
  if (curve == SEGUE_CURVE_EQUAL_POWER) return FadeCurve::equalPower;
  return curve == SEGUE_CURVE_LINEAR ? std::optional(FadeCurve::linear) : std::nullopt;
}

Transition toTransition(const segue_transition* transition) {
  if (transition == nullptr) return {};
  return {.at = toAt(transition->at),
          .fadeMs = toMs(transition->fade),
          .fadeOutMs = toMs(transition->fade_out),
          .fadeInMs = toMs(transition->fade_in),
          .delayMs = toMs(transition->delay),
          .via = toText(transition->via),
          .enter = toText(transition->enter),
          .curve = toCurve(transition->curve)};
}

MusicOptions readMusicOptions(Call& call) {
  return {.once = call.truth("once").value_or(false),
          .restart = call.truth("restart").value_or(false),
          .acrossScreens = call.truth("acrossScreens").value_or(false),
          .transition = readTransition(call),
          .channel = readChannel(call),
          .startAt = call.preciseNumber("startAt")};
}

MusicOptions toMusicOptions(const segue_music_options* options) {
  if (options == nullptr) return {};
  return {.once = options->once != 0,
          .restart = options->restart != 0,
          .acrossScreens = options->across_screens != 0,
          .transition = toTransition(&options->transition),
          .startAt = toNumber(options->start_at)};
}

segue_now_playing viewOf(const NowPlaying& now) {
  return {.position_seconds = now.positionSeconds,
          .length_seconds = now.lengthSeconds,
          .loop_start_seconds = now.loopStartSeconds,
          .loop_end_seconds = now.loopEndSeconds,
          .bpm = now.bpm,
          .beat = now.beat,
          .track = now.track.c_str(),
          .playlist = now.playlist.c_str(),
          .reason = now.reason.c_str(),
          .held_track = now.heldTrack.c_str(),
          .pending_track = now.pendingTrack.c_str(),
          .chosen_by = static_cast<int>(now.chosenBy),
          .rule = now.rule.value_or(-1),
          .beats_per_bar = now.beatsPerBar,
          .paused = static_cast<int>(now.paused),
          .state = static_cast<int>(now.state)};
}

struct StateForC {
  std::string text;
};

struct NowPlayingForC {
  NowPlaying now;
  segue_now_playing view{};
};

}  // namespace

std::optional<At> readAt(Call& call) { return call.choice<At>("at", kAtNames); }

std::optional<At> toAt(int at) {
  static_assert(SEGUE_AT_MARKER - SEGUE_AT_NOW == static_cast<int>(At::marker));
  return at >= SEGUE_AT_NOW && at <= SEGUE_AT_MARKER ? std::optional(static_cast<At>(at - SEGUE_AT_NOW)) : std::nullopt;
}

Rows musicRows() {
  static constexpr Row kRows[] = {
      {"playMusic", "music", "the name of a track or a playlist",
       [](Call& call) { call.audio().playMusic(call.name(), readMusicOptions(call)); }},
      {"stopMusic", "stop", "", [](Call& call) { call.audio().stopMusic(readTransition(call), readChannel(call)); }},
      {"releaseMusic", "release", "",
       [](Call& call) { call.audio().releaseMusic(readTransition(call), readChannel(call)); }},
      {"skip", "skip", "", [](Call& call) { call.audio().skip(readTransition(call), readChannel(call)); }},
      {"seek", "seek", "a time in seconds",
       [](Call& call) { call.audio().seek(call.preciseNumber(kSubject).value_or(NAN), readChannel(call)); }},
      {"saveState", "save", "a slot's name", [](Call& call) { call.answerWithState(call.audio().saveState()); }},
      {"restoreState", "restore", "a slot's name",
       [](Call& call) {
         if (const auto text = call.state()) call.audio().restoreState(*text);
       }},
      {"nowPlaying", "", "", [](Call& call) { call.answer().write(call.audio().nowPlaying(readChannel(call))); }},
  };
  return kRows;
}

}  // namespace segue::bindings

using namespace segue::bindings;

void segue_play_music_in(segue_service* service, const char* channel, const char* name,
                         const segue_music_options* options) {
  segue::MusicOptions converted = toMusicOptions(options);
  converted.channel = textOrEmpty(channel);
  if (service != nullptr) service->audio.playMusic(name, converted);
}

void segue_stop_music_in(segue_service* service, const char* channel, const segue_transition* transition) {
  if (service != nullptr) service->audio.stopMusic(toTransition(transition), channel);
}

void segue_release_music_in(segue_service* service, const char* channel, const segue_transition* transition) {
  if (service != nullptr) service->audio.releaseMusic(toTransition(transition), channel);
}

void segue_skip_in(segue_service* service, const char* channel, const segue_transition* transition) {
  if (service != nullptr) service->audio.skip(toTransition(transition), channel);
}

void segue_seek_in(segue_service* service, const char* channel, double seconds) {
  if (service != nullptr) service->audio.seek(seconds, channel);
}

void segue_seek(segue_service* service, double seconds) { segue_seek_in(service, nullptr, seconds); }

const char* segue_save_state(segue_service* service) {
  if (service == nullptr) return "";
  return (service->latestAnswer<StateForC>().text = service->audio.saveState()).c_str();
}

void segue_restore_state(segue_service* service, const char* text) {
  if (service != nullptr) service->audio.restoreState(textOrEmpty(text));
}

const segue_now_playing* segue_get_now_playing_in(segue_service* service, const char* channel) {
  if (service == nullptr) {
    static const segue::NowPlaying kSilence;
    static const segue_now_playing kSilenceView = viewOf(kSilence);
    return &kSilenceView;
  }
  auto& answer = service->latestAnswer<NowPlayingForC>();
  answer.now = service->audio.nowPlaying(channel);
  answer.view = viewOf(answer.now);
  return &answer.view;
}

void segue_play_music(segue_service* service, const char* name, const segue_music_options* options) {
  segue_play_music_in(service, nullptr, name, options);
}

void segue_stop_music(segue_service* service, const segue_transition* transition) {
  segue_stop_music_in(service, nullptr, transition);
}

void segue_release_music(segue_service* service, const segue_transition* transition) {
  segue_release_music_in(service, nullptr, transition);
}

void segue_skip(segue_service* service, const segue_transition* transition) {
  segue_skip_in(service, nullptr, transition);
}

const segue_now_playing* segue_get_now_playing(segue_service* service) {
  return segue_get_now_playing_in(service, nullptr);
}
