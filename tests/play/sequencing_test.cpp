// Playlists with weights, repeats, gaps, crossfades and other playlists in them.
#include "play/score.hpp"

namespace segue::test {
namespace {

Score songs() { return {{"a", 8000}, {"b", 6000}, {"c", 7000}, {"d", 5000}}; }

std::string bankWith(const std::string& playlists) {
  return R"("tracks": {"a": "a", "b": "b", "c": "c", "d": "d", "gone": "gone"}, "playlists": {)" + playlists + "}";
}

/// The first letters of the first tracks that the playlist "list" plays, when each is 10 ms long.
std::string orderOf(const std::string& playlists, std::size_t count, std::uint64_t seed = 0) {
  const Bytes file = wavOf(constant(kLevel, ms(10), kRate));
  Rig rig(bankWith(playlists), {{"a", file}, {"b", file}, {"c", file}, {"d", file}}, {.seed = seed});
  rig.audio.playMusic("list");
  rig.run(ms(10) * static_cast<Frames>(count));
  std::string order;
  for (const std::string& track : rig.names(trackStarted)) order += track;
  return order.substr(0, count);
}

TEST_CASE("a gap lies between every two songs, to the frame") {
  songs()
      .lay("a", 0)
      .lay("b", 12000)
      .lay("a", 22000)
      .check(bankWith(R"("list": {"tracks": ["a", "b"], "order": "sequence", "advance": true, "gapMs": 500})"), 33000,
             [](Rig& rig) { rig.audio.playMusic("list"); });
}

TEST_CASE("a gap is picked anew each time, between its two ends, and a change does not wait for it") {
  Rig rig(bankWith(R"("list": {"tracks": ["d"], "advance": true, "gapMs": [100, 900]})"), songs().files);
  rig.audio.playMusic("list");
  rig.run(90000);
  const FrameList starts = rig.frames(trackStarted);
  FrameList gaps;
  for (std::size_t index = 1; index < starts.size(); ++index) gaps.push_back(starts[index] - starts[index - 1] - 5000);
  CHECK(std::ranges::min(gaps) >= ms(100));
  CHECK(std::ranges::max(gaps) <= ms(900));
  CHECK(std::ranges::max(gaps) - std::ranges::min(gaps) > ms(300));
  while (!rig.audio.nowPlaying().track.empty()) rig.run(100);
  const Frames askedAt = rig.now();
  rig.audio.playMusic("a", {.transition = {.at = At::end}});
  rig.run(100);
  CHECK(rig.frames(trackStarted).back() == askedAt);
}

TEST_CASE("a playlist's songs crossfade, over no more than half of either") {
  for (const auto& [crossfadeMs, overlap] : {std::pair<int, Frames>{250, 2000}, {5000, 3000}}) {
    Score score = songs();
    const Frames second = 8000 - overlap;
    const Frames third = second + 6000 - overlap;
    score.lay("a", 0, 0, second).lay("a", second, second, 8000, equalPowerOut(overlap));
    score.lay("b", second, 0, 6000 - overlap, equalPowerIn(overlap))
        .lay("b", third, 6000 - overlap, 6000, equalPowerOut(overlap));
    score.lay("a", third, 0, 8000, equalPowerIn(overlap));
    score.check(
        bankWith(R"("list": {"tracks": ["a", "b"], "order": "sequence", "advance": true, "crossfadeMs": )" +
                 std::to_string(crossfadeMs) + "}"),
        third + 4000, [](Rig& rig) { rig.audio.playMusic("list"); },
        [](Rig& rig) {
          CHECK(rig.names(trackFinished) == Names{"a", "b"});
        });
  }
}

TEST_CASE("a random order follows its weights, and leaves out the latest") {
  const std::string members =
      R"("list": {"order": "random", "advance": true, "tracks": [{"play": "a", "weight": 6}, "b", "c"])";
  const std::string free = orderOf(members + R"(, "avoidLast": 0})", 800);
  CHECK(std::ranges::count(free, 'a') == doctest::Approx(600).epsilon(0.06));
  CHECK(std::ranges::count(free, 'b') == doctest::Approx(100).epsilon(0.3));
  const std::string varied = orderOf(members + "}", 200);
  CHECK(std::ranges::adjacent_find(varied) == varied.end());
  CHECK(has(varied, "aba"));
  const std::string strict = orderOf(members + R"(, "avoidLast": 9})", 60);
  CHECK(strict.substr(3) == strict.substr(0, 57));
}

TEST_CASE("a member repeats, and one that is a playlist gives one pick, or one round if it advances") {
  const auto order = [](const std::string& tracks, const std::string& inner) {
    return orderOf(R"("list": {"order": "sequence", "advance": true, "tracks": )" + tracks +
                       R"(}, "inner": {"order": "sequence", )" + inner + "}",
                   12);
  };
  CHECK(order(R"([{"play": "a", "repeat": 3}, "b"])", R"("tracks": [])") == "aaabaaabaaab");
  CHECK(order(R"(["a", "inner"])", R"("tracks": ["b", "c", "d"])") == "abacadabacad");
  CHECK(order(R"(["a", {"play": "inner", "repeat": 2}])", R"("tracks": ["b", "c", "d"])") == "abcadbacdabc");
  CHECK(order(R"(["a", "inner"])", R"("tracks": ["b", {"play": "c", "repeat": 2}], "advance": true)") ==
        "abccabccabcc");
  CHECK(order(R"(["a", "inner"])", R"("tracks": ["gone", "b", "gone"], "advance": true)") == "abababababab");
  CHECK(order(R"(["a", "inner", "d"])", R"("tracks": ["gone"])") == "adadadadadad");
}

TEST_CASE("a playlist that does not advance stays with the playlist that it has picked") {
  CHECK(orderOf(R"("list": {"tracks": ["one", "d"], "order": "sequence"},
                   "one": {"tracks": ["a", "b"], "order": "sequence", "advance": true})",
                6) == "ababab");
}

TEST_CASE("a track carries on if it belongs to a playlist at any depth, and all of them are preloaded") {
  Rig rig(bankWith(R"("outer": ["inner"], "inner": ["a"], "other": ["b"])"), songs().files);
  rig.audio.playMusic("a");
  rig.run(100);
  rig.audio.playMusic("outer");
  rig.audio.preload({"outer"});
  rig.run(100);
  CHECK(rig.names(trackStarted) == Names{"a"});
  rig.audio.define(R"({"playlists": {"inner": ["a", "other"]}})");
  CHECK(rig.audio.loading({"outer"}).filesDone == 2);
}

TEST_CASE("a playlist that contains itself is an error, whether the bank or a fragment closes the circle") {
  Rig rig(bankWith(R"("x": ["y", "a"], "y": ["x"], "p": ["q"], "q": ["b"])"), songs().files);
  rig.audio.playMusic("y");
  rig.audio.define(R"({"playlists": {"q": ["p"]}})");
  rig.run(100);
  REQUIRE(rig.problems.size() == 2);
  CHECK(rig.problems[0].message == R"(audio.json: playlists.x: it contains itself: "x" holds "y" holds "x")");
  CHECK(rig.problems[0].severity == Severity::error);
  CHECK(has(rig.problems[1].message, "define: playlists.q: it contains itself"));
  CHECK(rig.names(trackStarted) == Names{"a"});
}

TEST_CASE("a playlist's key that can have no effect is reported") {
  for (const char* list : {R"({"tracks": [{"play": "a", "weight": 2}]})", R"({"tracks": ["a"], "avoidLast": 2})",
                           R"({"tracks": ["a"], "gapMs": 5})", R"({"tracks": ["a"], "crossfadeMs": 5})"}) {
    Rig rig(bankWith(std::string(R"("list": )") + list), {});
    rig.audio.update();
    REQUIRE(rig.problems.size() == 1);
    CHECK(rig.problems[0].severity == Severity::warning);
    CHECK(has(rig.problemText(), "it has no effect without"));
  }
}

}  // namespace
}  // namespace segue::test
