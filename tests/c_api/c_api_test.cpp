#include <doctest/doctest.h>

#include <array>
#include <string>
#include <utility>
#include <vector>

#include "c_api/c_game.hpp"
#include "segue/json/json.hpp"

namespace segue::test::c_api {
namespace {

TEST_CASE_FIXTURE(CGame, "C API: facts of each type reach the rules") {
  enter_fight_from_c(audio);
  CHECK(levelAfter(100) == 0.5F);
  const segue_fact cleared = SEGUE_BOOL("cleared", 1);
  segue_set_facts(audio, &cleared, 1);
  CHECK(levelAfter(100) == 0.25F);
  const segue_fact removed = SEGUE_NULL("cleared");
  segue_set_facts(audio, &removed, 1);
  CHECK(levelAfter(100) == 0.5F);
  CHECK(problems == "");
}

TEST_CASE_FIXTURE(CGame, "C API: preload, its progress, its event and unload") {
  const int filesOfBank = segue_get_loading(audio, nullptr, 0)->files_expected;
  const std::array names{"low", "high"};
  segue_preload(audio, names.data(), names.size());
  levelAfter(10);
  CHECK(heard("0 " + std::to_string(SEGUE_EVENT_LOADED) + " loaded high -1 0.0"));
  const segue_loading loading = *segue_get_loading(audio, names.data(), names.size());
  CHECK(std::array{loading.done, loading.files_done, loading.files_failed, loading.files_expected} ==
        std::array{1, 2, 0, 2});
  CHECK(loading.bytes_done == files["low.wav"].size() + files["high.wav"].size());
  CHECK(loading.bytes_expected == loading.bytes_done);
  segue_unload(audio, names.data(), 1);
  CHECK(segue_get_loading(audio, nullptr, 0)->files_expected == filesOfBank + 1);

  segue_preload(nullptr, names.data(), 1);
  segue_unload(audio, nullptr, 1);
  CHECK(segue_get_loading(nullptr, nullptr, 0)->done == 1);
  CHECK(problems == "");
}

TEST_CASE_FIXTURE(CGame, "C API: a problem's details, and the state of the music") {
  options.on_problem_details = [](void* user, const segue_problem* problem) {
    CHECK(problem->severity == SEGUE_ERROR);
    CHECK(problem->code == SEGUE_PROBLEM_UNREADABLE_FILE);
    static_cast<CGame*>(user)->problems += std::string(problem->name) + " " + problem->path;
  };
  files.erase("high.wav");
  reopen();
  CHECK(segue_get_now_playing(audio)->state == SEGUE_MUSIC_SILENT);
  segue_play_music(audio, "high", nullptr);
  levelAfter(100);
  CHECK(segue_get_now_playing(audio)->state == SEGUE_MUSIC_FAILED);
  segue_play_music(audio, "low", nullptr);
  levelAfter(100);
  CHECK(segue_get_now_playing(audio)->state == SEGUE_MUSIC_PLAYING);
  CHECK(problems == "high high.wav");
}

TEST_CASE_FIXTURE(CGame, "C API: events and problems reach the callbacks") {
  segue_on_screen_changed(audio, "battle", nullptr, 0);
  levelAfter(800);
  segue_on_screen_changed(audio, "library", nullptr, 0);
  segue_on_button_pressed(audio);
  segue_play_sound(audio, "tock");
  levelAfter(50);
  CHECK(heard("0 0 trackStarted low 2 0.0"));
  CHECK(heard("4000 7 bar low -1 1.0"));
  CHECK(heard("6000 6 beat low -1 1.1"));
  CHECK(heard("6400 5 soundStarted tick -1 0.0"));
  CHECK(problems.starts_with("error: "));
  CHECK(problems.find(R"(did you mean "tick"?)") != std::string::npos);
}

TEST_CASE_FIXTURE(CGame, "C API: the music calls, now playing and events have a channel") {
  static std::string started;
  options.on_event = [](void* /*user*/, const segue_event* event) {
    if (event->type == SEGUE_EVENT_TRACK_STARTED) started = std::string(event->channel) + ":" + event->track;
  };
  reopen();
  segue_define(audio, R"({"channels": {"air": {"rules": [{"play": "low"}], "transitions": [{"fadeMs": 0}]}},
                          "playlists": {"pair": {"tracks": ["high", "low"], "order": "sequence"}}})");
  segue_play_music_in(audio, "air", "pair", nullptr);
  segue_set_facts(audio, nullptr, 0);
  CHECK(levelAfter(50) == 0.5F);
  CHECK(started == "air:high");
  CHECK(std::string(segue_get_now_playing_in(audio, "air")->playlist) == "pair");
  CHECK(std::string(segue_get_now_playing_in(audio, nullptr)->track).empty());
  segue_skip_in(audio, "air", nullptr);
  CHECK(levelAfter(50) == 0.25F);
  segue_stop_music_in(audio, "air", nullptr);
  CHECK(levelAfter(50) == 0);
  segue_release_music_in(audio, "air", nullptr);
  CHECK(levelAfter(50) == 0.25F);
}

TEST_CASE_FIXTURE(CGame, "C API: now playing, through a pause") {
  segue_on_screen_changed(audio, "menu", nullptr, 0);
  levelAfter(250);
  const segue_now_playing* now = segue_get_now_playing(audio);
  CHECK(segue_get_status(audio) == SEGUE_STATUS_PLAYING);
  CHECK(std::string(now->track) + " " + now->playlist + " " + now->reason == "low both screen=menu");
  CHECK(now->chosen_by == SEGUE_CHOSEN_BY_RULE);
  CHECK(now->rule == 0);
  CHECK(now->position_seconds == doctest::Approx(0.25).epsilon(0.01));
  CHECK(now->beat == doctest::Approx(1).epsilon(0.05));
  CHECK(std::array{now->length_seconds, now->loop_start_seconds, now->loop_end_seconds, now->bpm} ==
        std::array{1.0, 0.5, 1.0, 240.0});
  CHECK(now->beats_per_bar == 2);

  segue_on_game_paused(audio);
  CHECK(levelAfter(200) == 0);
  now = segue_get_now_playing(audio);
  CHECK(now->paused == 1);
  CHECK(std::string(now->held_track) == "low");
  segue_on_game_resumed(audio);
  CHECK(levelAfter(200) == 0.25F);
}

TEST_CASE_FIXTURE(CGame, "C API: scripts control the music") {
  segue_on_screen_changed(audio, "menu", nullptr, 0);
  levelAfter(100);
  segue_skip(audio, nullptr);
  CHECK(levelAfter(100) == 0.5F);
  cut_to_from_c(audio, "low");
  CHECK(levelAfter(10) == 0.25F);

  segue_transition onTheBar{};
  onTheBar.at = SEGUE_AT_BAR;
  onTheBar.fade_out = SEGUE_MS(0);
  onTheBar.fade_in = SEGUE_MS(0);
  onTheBar.delay = SEGUE_MS(100);
  const segue_music_options once{.once = 1, .restart = 0, .across_screens = 1, .transition = onTheBar, .start_at = {}};
  segue_play_music(audio, "high", &once);
  CHECK(levelAfter(480) == 0.25F);
  CHECK(std::string(segue_get_now_playing(audio)->pending_track) == "high");
  CHECK(levelAfter(50) == 0);
  segue_on_screen_changed(audio, "battle", nullptr, 0);
  CHECK(levelAfter(100) == 0.5F);
  CHECK(levelAfter(1100) == 0.25F);

  segue_stop_music(audio, nullptr);
  CHECK(levelAfter(100) == 0);
  segue_transition bridged{};
  bridged.via = "high";
  segue_release_music(audio, &bridged);
  CHECK(levelAfter(100) == 0.5F);
  CHECK(levelAfter(1000) == 0.25F);
}

TEST_CASE_FIXTURE(CGame, "C API: define and reload") {
  segue_define(audio, R"({"tracks": {"mod": "tick.wav"}})");
  segue_play_music(audio, "mod", nullptr);
  CHECK(levelAfter(100) == 0.125F);
  files["tick.wav"] = wavOf(constant(0.75F, kRate, kRate));
  segue_reload(audio);
  CHECK(levelAfter(200) == 0.75F);
  files["tick.wav"] = wavOf(constant(0.5F, kRate, kRate));
  segue_reload_file(audio, nullptr);
  CHECK(levelAfter(200) == 0.75F);
  segue_reload_file(audio, "tick.wav");
  CHECK(levelAfter(200) == 0.5F);
}

TEST_CASE_FIXTURE(CGame, "C API: a sound's number controls it, outlasts thousands of others, and then does nothing") {
  const segue_sound wind = segue_play_sound_with(audio, "wind", 2, 1, -1);
  CHECK(frameAfter(50) == std::array{0.25F, 0.0F});
  for (int other = 0; other < 2000; ++other) {
    segue_sound_stop(audio, segue_play_sound(audio, "tick"), 0);
    levelAfter(1);
  }
  segue_sound_set_volume(audio, wind, 4);
  segue_sound_set_pan(audio, wind, 1);
  CHECK(frameAfter(50) == std::array{0.0F, 0.5F});
  segue_stop_sounds(audio, 5);
  CHECK(frameAfter(50)[1] == 0);
  CHECK(segue_sound_playing(audio, wind) == 0);

  const segue_sound tick = segue_play_sound(audio, "tick");
  segue_sound_stop(audio, wind, 0);
  segue_sound_set_pitch(audio, tick, 2);
  levelAfter(200);
  CHECK(segue_sound_playing(audio, tick) == 1);
  levelAfter(100);
  CHECK(segue_sound_playing(audio, tick) == 0);
  CHECK(segue_play_sound(audio, "unknown") == 0);
}

TEST_CASE_FIXTURE(CGame, "C API: settings, with buses") {
  const segue_bus_volume voice{"voice", 0.5F};
  segue_settings settings = *segue_get_settings(nullptr);
  settings.buses = &voice;
  settings.bus_count = 1;
  options.settings = &settings;
  reopen();
  segue_play_sound(audio, "line");
  CHECK(levelAfter(50) == 0.0625F);

  settings = *segue_get_settings(audio);
  REQUIRE(settings.bus_count == 1);
  CHECK(std::string(settings.buses[0].bus) == "voice");
  CHECK(settings.buses[0].volume == 0.5F);
  settings.master_volume = 0.5F;
  settings.music_volume = 0.25F;
  settings.sound_effects_volume = 0.75F;
  settings.mute_when_unfocused = 1;
  settings.mono = 1;
  segue_apply_settings(audio, &settings);
  CHECK(segue_get_settings(audio)->mono == 1);
  settings.muted = 1;
  segue_preview_settings(audio, &settings);
  CHECK(segue_get_settings(audio)->muted == 1);
  segue_revert_settings(audio);
  CHECK(segue_get_settings(audio)->sound_effects_volume == 0.75F);

  segue_play_music(audio, "high", nullptr);
  CHECK(levelAfter(600) == 0.0625F);
  segue_on_focus_changed(audio, 0);
  CHECK(levelAfter(50) == 0);
}

TEST_CASE_FIXTURE(CGame, "C API: the inspection is JSON, whatever the facts hold") {
  enter_fight_from_c(audio);
  const segue_fact name = SEGUE_TEXT("\"name\"", "a\\b\n");
  segue_set_facts(audio, &name, 1);
  levelAfter(100);
  const Result<Json> seen = parseJson(segue_inspect_json(audio), "inspection");
  REQUIRE(seen);
  CHECK(seen->find("facts")->find("\"name\"")->text == "a\\b\n");
  CHECK(seen->find("facts")->find("health")->number == 0.25);
  CHECK(seen->find("facts")->find("danger")->truth);
  CHECK(seen->find("rules")->items.at(1).find("verdict")->text == "won");
  CHECK(seen->find("tracks")->items.at(0).find("state")->text == "playing");
  CHECK(seen->find("tracks")->items.at(0).find("layers")->items.at(0).find("file")->text == "high.wav");
  CHECK(seen->find("buses")->items.at(3).find("name")->text == "voice");
  CHECK(seen->find("secondsUntilChange")->type == JsonType::null);
  CHECK(seen->find("sampleRate")->number == kRate);
  CHECK(seen->find("soundNames")->items.size() == 3);
}

TEST_CASE_FIXTURE(CGame, "C API: a callback may call the service, and even close it") {
  options.on_event = [](void* user, const segue_event* /*event*/) {
    auto& game = *static_cast<CGame*>(user);
    game.events.emplace_back(segue_get_now_playing(game.audio)->track);
    segue_close(std::exchange(game.audio, nullptr));
  };
  reopen();
  segue_on_screen_changed(audio, "battle", nullptr, 0);
  levelAfter(600);
  CHECK(events == std::vector<std::string>{"low"});
}

TEST_CASE_FIXTURE(CGame, "C API: any pointer may be null") {
  segue_service* const optionless = segue_open_offline(nullptr, kRate);
  const segue_fact facts[] = {SEGUE_TEXT(nullptr, "x"), SEGUE_TEXT("x", nullptr), {"y", 99, 0, nullptr}};
  for (segue_service* const service : {static_cast<segue_service*>(nullptr), audio}) {
    segue_on_screen_changed(service, nullptr, nullptr, 3);
    segue_set_facts(service, facts, 3);
    segue_on_game_paused(service);
    segue_on_game_resumed(service);
    segue_on_button_pressed(service);
    segue_on_focus_changed(service, 1);
    segue_play_music(service, nullptr, nullptr);
    segue_stop_music(service, nullptr);
    segue_release_music(service, nullptr);
    segue_skip(service, nullptr);
    segue_seek(service, 1);
    segue_seek_in(service, nullptr, 1);
    segue_restore_state(service, nullptr);
    segue_set_listener(service, 1, 2);
    segue_sound_set_position(service, 7, 1, 2);
    segue_define(service, nullptr);
    segue_reload(service);
    segue_preview_settings(service, nullptr);
    segue_apply_settings(service, nullptr);
    segue_revert_settings(service);
    segue_stop_sounds(service, 0);
    segue_sound_stop(service, 7, 0);
    segue_render(service, nullptr, 16);
    segue_update(service);

    std::array frame{1.0F, 1.0F};
    segue_render(service, frame.data(), 1);
    CHECK(frame == std::array{0.0F, 0.0F});
    CHECK(segue_play_sound(service, nullptr) == 0);
    CHECK(segue_play_sound_with_options(service, nullptr, nullptr) == 0);
    CHECK(segue_sound_playing(service, 7) == 0);
    CHECK(segue_sound_length_seconds(service, 7) == 0);
    CHECK(segue_save_state(service) != nullptr);
    CHECK(segue_get_settings(service)->master_volume == 1);
    CHECK(std::string(segue_get_now_playing(service)->track) == "");
    CHECK(segue_get_now_playing(service)->rule == -1);
    CHECK(parseJson(segue_inspect_json(service), "inspection"));
  }
  segue_file_append(nullptr, nullptr, 1);
  CHECK(segue_get_status(nullptr) == SEGUE_STATUS_NO_DEVICE);
  CHECK(segue_get_status(optionless) == SEGUE_STATUS_PLAYING);
  segue_close(optionless);
  segue_close(nullptr);
}

}  // namespace
}  // namespace segue::test::c_api
