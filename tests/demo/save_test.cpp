#include <doctest/doctest.h>

#include <fstream>

#include "bot.hpp"
#include "demo/game/autosave.hpp"

namespace demo {
namespace {

struct MemoryStorage final : SlotStorage {
  std::optional<std::string> readSlot() override { return text; }
  bool writeSlot(const std::string& next) override {
    if (writable) text = next;
    return writable;
  }

  std::optional<std::string> text;
  bool writable = true;
};

TEST_CASE("demo: a run that is saved at any moment loads in the same place") {
  MemoryStorage storage;
  CHECK(SaveSlot(storage).state() == SaveSlot::State::empty);
  for (const Game& game : momentsOfARun()) {
    SaveSlot(storage).save(*game.progress());
    Game loaded(0);
    loaded.resumeRun(*SaveSlot(storage).progress());
    CHECK(sightOf(loaded) == sightOf(game));
    CHECK((loaded.progress() == game.progress()));
    CHECK(loaded.happenings().empty());
  }
}

TEST_CASE("demo: a save of version 1 loads on the map, and one of version 2 with its picks") {
  const auto load = [](const char* path) {
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    return fromSaveText(text.str());
  };
  Run run{.seed = 1791095845, .health = {41, 50}, .gold = 43, .might = 1, .path = {0, 2}};
  run.deck.push_back(findCard("kindle"));
  CHECK((load("tests/demo/save_version_1.json") == Progress{run}));
  CHECK((load("tests/demo/save_version_2.json") == Progress{run, {5}}));
}

TEST_CASE("demo: a save's picks are made as far as the rules allow") {
  Game game(1);
  game.resumeRun({.picks = {0, 0, 0, Progress::kPass}});
  CHECK(game.screen() == Screen::battle);
  CHECK(game.progress()->picks == std::vector{0, 0});
  game.resumeRun({{.path = {0}}, {2, Progress::kPass}});
  CHECK(game.screen() == Screen::encounter);
}

TEST_CASE("demo: the autosave continues a run after a restart, and not one that has ended") {
  MemoryStorage storage;
  Game game(1);
  Autosave autosave(storage, game);
  autosave.keep(game);
  CHECK_FALSE(storage.text.has_value());
  const auto restarted = [&] {
    autosave.keep(game);
    Game next(2);
    const Autosave nextAutosave(storage, next);
    CHECK(next.screen() == Screen::mainMenu);
    return next;
  };

  game.startRun();
  game.enterStop(0);
  game.pass();
  Game next = restarted();
  next.continueRun();
  wait(game, 1);
  CHECK(sightOf(next) == sightOf(game));

  while (game.pass() && game.screen() == Screen::battle) wait(game, 2);
  CHECK_FALSE(restarted().hasRun());
}

TEST_CASE("demo: a save that an editor has touched loads the same") {
  CHECK((fromSaveText("\xEF\xBB\xBF" + toSaveText({}) + "\r\n") == Progress{}));
}

TEST_CASE("demo: a damaged save is refused, and left as it is") {
  const std::string whole = toSaveText({{.path = {0, 2}}, {5, 1}});
  const auto with = [&whole](const std::string& part, const std::string& replacement) {
    return std::string(whole).replace(whole.find(part), part.size(), replacement);
  };
  std::vector<std::string> damaged{"[]",
                                   "{}",
                                   with("\"version\":3", "\"version\":4"),
                                   with("\"music\":\"\"", "\"music\":{}"),
                                   with("[5,1]", "[13,1]"),
                                   with("[5,1]", "[-1]"),
                                   with("[5,1]", "[5,-2]"),
                                   with("[5,1]", "null"),
                                   with("\"health\":50", "\"health\":0"),
                                   with("\"health\":50", "\"health\":51"),
                                   with("\"gold\":30", "\"gold\":\"30\""),
                                   with("\"gold\":30", "\"gold\":99999999999"),
                                   with("\"cleave\"", "\"cheat\""),
                                   with("\"cleave\"", "7"),
                                   with("[0,2]", "[0,13]"),
                                   with("[0,2]", "[99]"),
                                   with("[0,2]", "[-1]")};
  for (std::size_t length = 0; length + 1 < whole.size(); ++length) damaged.push_back(whole.substr(0, length));
  for (const std::string& text : damaged) {
    CAPTURE(text);
    MemoryStorage storage;
    storage.text = text;
    const SaveSlot slot(storage);
    CHECK(slot.state() == SaveSlot::State::damaged);
    CHECK_FALSE(slot.progress().has_value());
    CHECK(storage.text == text);
  }
}

TEST_CASE("demo: a save that fails says so, and keeps the old run") {
  MemoryStorage storage;
  SaveSlot slot(storage);
  slot.save({{.gold = 1}});
  storage.writable = false;
  slot.save({{.gold = 2}});
  CHECK(slot.state() == SaveSlot::State::saveFailed);
  CHECK(slot.progress()->run.gold == 1);
}

}  // namespace
}  // namespace demo
