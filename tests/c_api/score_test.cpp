// The C calls and fields of the score and the mix.
#include <doctest/doctest.h>

#include <cmath>
#include <utility>

#include "c_api/c_game.hpp"
#include "segue/json/json.hpp"

namespace segue::test::c_api {
namespace {

constexpr int kDelayFrames = 64;
constexpr float kRampStep = 1.0F / 65536;

/// Each sample of its "ramp" tells its frame. A beat is 2,000 frames.
struct ScoreGame : CGame {
  ScoreGame() {
    files["ramp.wav"] =
        wavOf(signalOf(Frames{4} * kRate, kRate, [](Frames frame) { return static_cast<float>(frame) * kRampStep; }));
    files["blip.wav"] = wavOf(constant(0.125F, 80, kRate));
    options.on_event = [](void* user, const segue_event* event) {
      auto& game = *static_cast<ScoreGame*>(static_cast<CGame*>(user));
      const std::string frame = std::to_string(event->frame);
      if (event->type == SEGUE_EVENT_MARKER) game.events.push_back(frame + " " + event->track + " " + event->marker);
      if (event->type == SEGUE_EVENT_SOUND_STARTED) game.startFrames[event->id] = event->frame;
      if (event->type == SEGUE_EVENT_SOUND_FINISHED) game.reasons[event->id] = event->reason;
    };
    startAfresh();
  }
  ScoreGame(const ScoreGame&) = delete;
  ScoreGame& operator=(const ScoreGame&) = delete;
  /// The last events come while the lists below are still there.
  ~ScoreGame() { segue_update(audio); }

  void startAfresh() {
    reopen();
    segue_define(audio, R"({
      "tracks": {"ramp": {"file": "ramp.wav", "bpm": 240, "markers": {"drop": 7000}}, "twin": "ramp.wav",
                 "segment": {"file": "low.wav", "entry": 1000, "exit": 6000, "markers": {"drop": 2000}}},
      "sounds": {"blip": "blip.wav", "solo": {"file": "tick.wav", "maxVoices": 1, "duckDb": {"voice": 20}},
                 "fire": {"file": "tick.wav", "range": [100, 500]}},
      "channels": {"air": {}},
      "mixes": [{"when": {"danger": true}, "bus": "voice", "lowpassHz": 800}]})");
  }

  /// The frame of the ramp that was due when it was called, judged once any fade is over.
  [[nodiscard]] long placeOfRamp() const {
    return std::lround(levelAfter(250) / kRampStep) + 1 + kDelayFrames - kRate / 4;
  }

  [[nodiscard]] segue_sound play(const char* name, const segue_sound_options& given) const {
    return segue_play_sound_with_options(audio, name, &given);
  }

  std::map<segue_sound, std::int64_t> startFrames;
  std::map<segue_sound, int> reasons;
};

TEST_CASE_FIXTURE(ScoreGame, "C API: start_at, seek and enter choose the frame") {
  segue_music_options music{};
  music.start_at = SEGUE_SET(1.5);
  segue_play_music(audio, "twin", &music);
  CHECK(placeOfRamp() == 12000);
  segue_seek(audio, 0.5);
  CHECK(placeOfRamp() == 4000);
  music = {};
  music.restart = 1;
  for (const auto& [enter, frame] : {std::pair{"samePosition", 6000}, {"drop", 7000}, {"5 beats", 10000}}) {
    music.transition.enter = enter;
    segue_play_music(audio, "ramp", &music);
    CHECK(placeOfRamp() == frame);
  }
  segue_stop_music(audio, nullptr);
  segue_play_music_in(audio, "air", "ramp", nullptr);
  CHECK(placeOfRamp() == 0);
  segue_seek_in(audio, "air", 2);
  CHECK(placeOfRamp() == 16000);
  CHECK(problems == "");
}

TEST_CASE_FIXTURE(ScoreGame, "C API: curve shapes a fade") {
  for (const auto& [curve, halfWayGain] : {std::pair{SEGUE_CURVE_LINEAR, 0.5}, {SEGUE_CURVE_EQUAL_POWER, 0.7071}}) {
    startAfresh();
    segue_music_options music{};
    music.transition.fade_in = SEGUE_MS(800);
    music.transition.curve = curve;
    segue_play_music(audio, "high", &music);
    CHECK(levelAfter(408) == doctest::Approx(0.5 * halfWayGain).epsilon(0.001));
  }
}

TEST_CASE_FIXTURE(ScoreGame, "C API: a saved state comes back in another service, and a damaged one is reported") {
  segue_play_music(audio, "ramp", nullptr);
  levelAfter(750);
  const std::string saved = segue_save_state(audio);
  startAfresh();
  segue_restore_state(audio, saved.substr(1).c_str());
  CHECK(levelAfter(100) == 0);
  CHECK(problems.starts_with("error: restoreState"));
  segue_restore_state(audio, saved.c_str());
  CHECK(placeOfRamp() == 6000);
}

TEST_CASE_FIXTURE(ScoreGame, "C API: a sound lands on a moment or on a beat, and a marker has its event") {
  segue_play_music(audio, "ramp", nullptr);
  levelAfter(100);
  std::map<segue_sound, std::int64_t> dueFrames{{play_note_from_c(audio, "blip", 2.5), 5000}};
  for (const auto& [at, frame] :
       {std::pair{SEGUE_AT_NOW, 800}, {SEGUE_AT_BEAT, 2000}, {SEGUE_AT_MARKER, 7000}, {SEGUE_AT_BAR, 8000}}) {
    segue_sound_options stinger{};
    stinger.at = at;
    dueFrames[play("blip", stinger)] = frame;
  }
  CHECK(levelAfter(160) == 0.125F + (2080 - 1 - kDelayFrames) * kRampStep);
  levelAfter(1000);
  CHECK(startFrames == dueFrames);
  CHECK(events == std::vector<std::string>{"7000 ramp drop"});
}

TEST_CASE_FIXTURE(ScoreGame, "C API: a sound's loop and position, and the listener") {
  segue_sound_options sound{};
  sound.loop = SEGUE_LOOP_OFF;
  CHECK(play("wind", sound) != 0);
  sound.loop = SEGUE_LOOP_ON;
  sound.volume = SEGUE_SET(2);
  sound.has_position = 1;
  sound.x = 700;
  sound.y = 50;
  segue_set_listener(audio, 1000, 50);
  const segue_sound fire = play("fire", sound);
  CHECK(frameAfter(800) == std::array{0.125F, 0.0F});
  segue_sound_set_position(audio, fire, 1000, 450);
  CHECK(frameAfter(50) == std::array{0.0625F, 0.0625F});
  segue_set_listener(audio, 900, 450);
  CHECK(frameAfter(50) == std::array{0.0F, 0.25F});
}

TEST_CASE_FIXTURE(ScoreGame, "C API: a sound knows its length, and its last event has its number and the reason") {
  segue_sound_options fast{};
  fast.pitch = SEGUE_SET(2);
  fast.pan = 1;
  const segue_sound ended = play("tick", fast);
  const auto [left, right] = frameAfter(50);
  CHECK(left == 0);
  CHECK(right == doctest::Approx(0.125).epsilon(0.001));
  const segue_sound stolen = segue_play_sound_with_options(audio, "solo", nullptr);
  CHECK(segue_sound_length_seconds(audio, ended) == 0.25);
  CHECK(segue_sound_length_seconds(audio, stolen) == 0.5);
  levelAfter(50);
  const segue_sound stopped = segue_play_sound(audio, "solo");
  levelAfter(50);
  segue_sound_stop(audio, stopped, 0);
  levelAfter(200);
  CHECK(reasons == std::map<segue_sound, int>{
                       {ended, SEGUE_SOUND_ENDED}, {stolen, SEGUE_SOUND_STOLEN}, {stopped, SEGUE_SOUND_STOPPED}});
  CHECK(segue_play_sound(audio, "unknown") == 0);
  levelAfter(10);
  CHECK(reasons.rbegin()->second == SEGUE_SOUND_DROPPED);
}

TEST_CASE_FIXTURE(ScoreGame, "C API: the inspection has a track's points, the stingers, and a bus's duck and mix") {
  enter_fight_from_c(audio);
  segue_play_music(audio, "segment", nullptr);
  segue_play_sound(audio, "solo");
  levelAfter(200);
  segue_sound_options stinger{};
  stinger.at = SEGUE_AT_MARKER;
  CHECK(play("blip", stinger) != 0);
  const Result<Json> seen = parseJson(segue_inspect_json(audio), "inspection");
  REQUIRE(seen);
  const Json& track = seen->find("tracks")->items.at(0);
  CHECK(track.find("entrySeconds")->number == 0.125);
  CHECK(track.find("exitSeconds")->number == 0.75);
  CHECK(track.find("markers")->items.at(0).find("name")->text == "drop");
  CHECK(track.find("markers")->items.at(0).find("seconds")->number == 0.25);
  CHECK(seen->find("stingers")->items.at(0).find("sound")->text == "blip");
  CHECK(seen->find("stingers")->items.at(0).find("at")->text == "marker");
  const Json& voice = seen->find("buses")->items.at(3);
  CHECK(voice.find("duckGain")->number == doctest::Approx(0.1));
  const Json& mix = voice.find("mix")->items.at(0);
  CHECK(mix.find("key")->text + " " + mix.find("setBy")->text + " " + mix.find("when")->text ==
        "lowpassHz mixes[0] danger=true");
  CHECK(mix.find("value")->number == 800);
}

}  // namespace
}  // namespace segue::test::c_api
