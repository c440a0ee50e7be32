#include <doctest/doctest.h>

#include "bot.hpp"
#include "demo/game/save_slot.hpp"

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

TEST_CASE("demo: a run that is saved at any stop loads the same") {
  MemoryStorage storage;
  CHECK(SaveSlot(storage).state() == SaveSlot::State::empty);
  Game game(4);
  Dice dice(4);
  for (game.startRun(); game.hasRun(); playStep(game, dice)) {
    if (game.screen() != Screen::map) continue;
    SaveSlot(storage).save(game.run());
    CHECK((SaveSlot(storage).run() == game.run()));
  }
  CHECK(game.run().path.size() >= kLegs - 1);
}

TEST_CASE("demo: a save that an editor has touched loads the same") {
  CHECK((fromSaveText("\xEF\xBB\xBF" + toSaveText({}) + "\r\n") == Run{}));
}

TEST_CASE("demo: a damaged save is refused, and left as it is") {
  const std::string whole = toSaveText({.path = {0, 2}});
  const auto with = [&whole](const std::string& part, const std::string& replacement) {
    return std::string(whole).replace(whole.find(part), part.size(), replacement);
  };
  std::vector<std::string> damaged{"[]",
                                   "{}",
                                   with("\"version\":1", "\"version\":2"),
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
    CHECK_FALSE(slot.run().has_value());
    CHECK(storage.text == text);
  }
}

TEST_CASE("demo: a save that fails says so, and keeps the old run") {
  MemoryStorage storage;
  SaveSlot slot(storage);
  slot.save({.gold = 1});
  storage.writable = false;
  slot.save({.gold = 2});
  CHECK(slot.state() == SaveSlot::State::saveFailed);
  CHECK(slot.run()->gold == 1);
}

}  // namespace
}  // namespace demo
