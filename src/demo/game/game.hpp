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
/// It is one value, so a copy keeps the player's very place.
class Game {
 public:
  explicit Game(std::uint32_t seed) : dice_(seed) {}

  /// Goes straight to a screen. One that belongs to a stop is shown as at the first such stop of the trail.
  void show(Screen screen);
  /// Escape: one step back in the menus, and in or out of the pause menu in gameplay.
  void back();
  void setPause(Pause pause);

  void startRun();
  /// Goes back to where the run was left.
  void continueRun();
  /// Takes up a saved run, as far as its picks can be made.
  void resumeRun(const Progress& progress);
  /// Show another screen next, since the one that is up may be the run's.
  void dropRun() { hasRun_ = false; }
  /// Takes all of that game's state, as a new visit.
  void become(Game other);
  /// Enters a stop of the trail. Only one that the run can reach counts as progress.
  void enterStop(std::size_t stop);
  /// Plays that card of the hand, or takes that choice of the encounter. Gives false if it is refused.
  bool choose(std::size_t index);
  /// Ends the turn, or leaves the encounter without choosing. Gives false if that cannot be done now.
  bool pass();
  /// Goes straight to that chamber, and meets its monsters even if they have been beaten.
  void enterChamber(std::size_t chamber);

  void tick(float seconds);
  /// Keeps the state of the music with the run.
  void keepMusic(std::string state) { progress_.music = std::move(state); }

  [[nodiscard]] Screen screen() const { return screen_; }
  /// Grows with each change of screen, even to the same kind.
  [[nodiscard]] int visit() const { return visit_; }
  /// For a screen that has no music of its own: the one from which a player comes to it.
  [[nodiscard]] std::optional<Screen> approach() const;
  /// If this visit is a return to the run, the music that was kept with it. Otherwise it is empty.
  [[nodiscard]] std::string_view musicToRestore() const;
  [[nodiscard]] Pause pause() const { return pause_; }
  /// Whether there is a run to continue or to save.
  [[nodiscard]] bool hasRun() const { return hasRun_; }
  /// Whether one of its screens is up.
  [[nodiscard]] bool inRun() const { return hasRun_ && belongsToRun(screen_); }
  [[nodiscard]] const Run& run() const { return run_; }
  /// The run's, with what cards have added in this battle.
  [[nodiscard]] int might() const { return screen_ == Screen::battle ? battle_->might() : run_.might; }
  /// Nothing without a run.
  [[nodiscard]] std::optional<Progress> progress() const { return hasRun_ ? std::optional(progress_) : std::nullopt; }
  [[nodiscard]] const Stop& stop() const { return kTrail[stop_]; }
  [[nodiscard]] const Encounter& encounter() const;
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
  void moveOn();
  bool replay(int pick);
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
  Progress progress_;
  bool returned_ = false;  ///< This visit takes up an earlier one.
  Screen runScreen_ = Screen::map;
  std::size_t stop_ = 0;
  std::optional<Battle> battle_;
  Encounter encounter_;
  Dungeon dungeon_;
  Happenings happenings_;
};

}  // namespace demo
