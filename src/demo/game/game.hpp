#pragma once

#include <cstdint>
#include <optional>

#include "demo/game/battle.hpp"
#include "demo/game/dungeon.hpp"
#include "demo/game/encounter.hpp"
#include "demo/game/screen.hpp"

namespace demo {

enum class Pause { none, menu, settings };

/// The whole game, with no drawing and no sound: which screen is up, and what leads from one to the next.
class Game {
 public:
  explicit Game(std::uint32_t seed) : dice_(seed) {}

  /// Goes straight to a screen. One that belongs to a stop is shown as at the first such stop of the trail.
  void show(Screen screen);
  /// Escape: one step back in the menus, and in or out of the pause menu in gameplay.
  void back();
  void setPause(Pause pause);

  void startRun();
  void resumeRun(Run run);
  /// Goes to the main menu with that run, or none, in place of the one that it gives.
  std::optional<Run> exchangeRun(std::optional<Run> run);
  /// Enters a stop of the trail. Only one that the run can reach counts as progress.
  void enterStop(std::size_t stop);
  /// Takes that choice of the encounter.
  void choose(std::size_t choice);
  /// Leaves the encounter for whatever follows it.
  void moveOn();
  /// Starts a new dungeon there, or moves there if the hero is in one.
  void enterChamber(std::size_t chamber);

  void tick(float seconds);

  [[nodiscard]] Screen screen() const { return screen_; }
  /// Grows with each change of screen, even to the same kind.
  [[nodiscard]] int visit() const { return visit_; }
  [[nodiscard]] Pause pause() const { return pause_; }
  /// Whether there is a run to continue or to save.
  [[nodiscard]] bool hasRun() const { return hasRun_; }
  [[nodiscard]] const Run& run() const { return run_; }
  [[nodiscard]] const Stop& stop() const { return kTrail[stop_]; }
  [[nodiscard]] const Encounter& encounter() const { return encounter_; }
  /// Only on the battle screen.
  [[nodiscard]] Battle& battle() { return *battle_; }
  [[nodiscard]] const Battle& battle() const { return *battle_; }
  [[nodiscard]] Dungeon& dungeon() { return dungeon_; }
  [[nodiscard]] const Dungeon& dungeon() const { return dungeon_; }
  /// The rules add to these; whoever reacts to them empties them.
  [[nodiscard]] Happenings& happenings() { return happenings_; }

 private:
  void change(Screen screen);
  void meet(Screen screen, Encounter encounter);
  void needRun();
  void finishStop();
  void finishBattle();
  /// The same stop of the same run always rolls the same, so that loading a save changes nothing.
  [[nodiscard]] Dice diceForStop() const { return Dice(run_.seed + static_cast<std::uint32_t>(stop_)); }

  Dice dice_;
  Screen screen_ = Screen::mainMenu;
  Screen saveOpenedFrom_ = Screen::mainMenu;
  int visit_ = 0;
  Pause pause_ = Pause::none;
  bool hasRun_ = false;
  Run run_;
  std::size_t stop_ = 0;
  std::optional<Battle> battle_;
  Encounter encounter_;
  Dungeon dungeon_;
  Happenings happenings_;
};

}  // namespace demo
