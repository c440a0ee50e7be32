#include "demo/audio/event_log.hpp"

#include <doctest/doctest.h>

#include <vector>

namespace demo {
namespace {

using enum segue::EventType;
using segue::FinishReason;

std::vector<std::string> wordsOf(const EventLog& log) {
  std::vector<std::string> words;
  for (const EventLog::Line& line : log.lines()) words.push_back(line.words());
  return words;
}

TEST_CASE("demo: the event log names a marker, and no number of beats or sounds pushes it out") {
  EventLog log;
  log.note({.type = marker, .track = "calm", .marker = "chorus"});
  for (int count = 0; count < 100; ++count) {
    log.note({.type = bar, .track = "calm"});
    log.note({.type = beat, .track = "calm"});
    log.note({.type = soundStarted, .sound = "hit"});
    log.note({.type = soundFinished, .sound = "step", .reason = FinishReason::dropped});
    log.note({.type = soundFinished, .sound = "hit", .reason = count < 3 ? FinishReason::stolen : FinishReason::ended});
  }
  CHECK(wordsOf(log) == std::vector<std::string>{"calm: marker chorus", "sound step: 100 dropped",
                                                 "sound hit: 100 started, 97 ended, 3 stolen"});
}

TEST_CASE("demo: the event log keeps only its latest lines") {
  EventLog log;
  for (int count = 0; count < 20; ++count) log.note({.type = trackStarted, .track = std::to_string(count)});
  log.note({.type = settingsSaved});
  REQUIRE(log.lines().size() == EventLog::kMostLines);
  CHECK(wordsOf(log).front() == "13: trackStarted");
  CHECK(wordsOf(log).back() == "settingsSaved");
}

}  // namespace
}  // namespace demo
