#include "demo/game/game.hpp"

#include <algorithm>
#include <limits>

namespace demo {

void Game::show(Screen screen) {
  if (isGameplay(screen) && screen != Screen::dungeon && screen != Screen::defeat) needRun();
  switch (screen) {
    case Screen::battle:
      return enterStop(firstStop(Room::fight));
    case Screen::encounter:
      return enterStop(firstStop(Room::event));
    case Screen::campfire:
      return enterStop(firstStop(Room::campfire));
    case Screen::elitePortal:
      return meet(screen, portalEncounter());
    case Screen::temple:
      return meet(screen, templeEncounter());
    case Screen::victory:
      stop_ = firstStop(Room::fight);
      return meet(screen, spoilsOf(Room::fight, dice_));
    case Screen::defeat:
      return meet(screen, defeatEncounter());
    case Screen::dungeon:
      return enterChamber(kHub);
    case Screen::saveLoad:
      saveOpenedFrom_ = screen_ == Screen::map ? Screen::map : Screen::mainMenu;
      return change(screen);
    default:
      return change(screen);
  }
}

void Game::back() {
  if (isGameplay(screen_)) {
    pause_ = pause_ == Pause::menu ? Pause::none : Pause::menu;
  } else if (screen_ == Screen::saveLoad) {
    change(saveOpenedFrom_);
  } else if (screen_ != Screen::mainMenu) {
    change(Screen::mainMenu);
  }
}

void Game::setPause(Pause pause) {
  if (isGameplay(screen_)) pause_ = pause;
}

void Game::startRun() {
  hasRun_ = false;
  show(Screen::map);
}

void Game::resumeRun(Run run) {
  run_ = std::move(run);
  hasRun_ = true;
  change(Screen::map);
}

std::optional<Run> Game::exchangeRun(std::optional<Run> run) {
  auto old = hasRun_ ? std::optional(run_) : std::nullopt;
  hasRun_ = run.has_value();
  if (run) run_ = std::move(*run);
  change(Screen::mainMenu);
  return old;
}

void Game::enterStop(std::size_t stop) {
  needRun();
  stop_ = stop;
  if (kTrail[stop].foe != nullptr) {
    battle_.emplace(run_, *kTrail[stop].foe, diceForStop(), happenings_);
    change(Screen::battle);
    return;
  }
  Dice dice = diceForStop();
  meet(kTrail[stop].room == Room::campfire ? Screen::campfire : Screen::encounter, encounterAt(kTrail[stop], dice));
}

void Game::choose(std::size_t choice) {
  if (choice >= encounter_.choices.size()) return;
  if (take(encounter_.choices[choice], run_, happenings_) && !encounter_.takesMany) moveOn();
}

void Game::moveOn() {
  if (screen_ == Screen::encounter || screen_ == Screen::campfire) finishStop();
  if (screen_ == Screen::defeat || !hasRun_) {
    change(Screen::mainMenu);
  } else if (screen_ == Screen::victory && stop().room == Room::elite) {
    show(Screen::elitePortal);
  } else if (screen_ == Screen::elitePortal) {
    happenings_.push_back({Deed::door});
    show(Screen::temple);
  } else {
    change(Screen::map);
  }
}

void Game::enterChamber(std::size_t chamber) {
  if (screen_ == Screen::dungeon && pause_ == Pause::none) {
    dungeon_.enter(chamber);
    return;
  }
  dungeon_ = Dungeon(chamber);
  change(Screen::dungeon);
}

void Game::tick(float seconds) {
  if (pause_ != Pause::none) return;
  if (screen_ == Screen::battle) {
    battle_->tick(seconds, happenings_);
    run_.health = battle_->hero().health;
    hasRun_ = run_.health.now > 0;
    if (battle_->phase() == Phase::won || battle_->phase() == Phase::lost) finishBattle();
  } else if (screen_ == Screen::dungeon) {
    dungeon_.tick(seconds, happenings_);
    if (dungeon_.health().now == 0) show(Screen::defeat);
  }
}

void Game::change(Screen screen) {
  screen_ = screen;
  pause_ = Pause::none;
  ++visit_;
}

void Game::meet(Screen screen, Encounter encounter) {
  encounter_ = std::move(encounter);
  change(screen);
}

void Game::needRun() {
  if (!hasRun_) run_ = Run{.seed = dice_.below(std::numeric_limits<std::int32_t>::max())};
  hasRun_ = true;
}

void Game::finishStop() {
  if (run_.canReach(stop_)) run_.path.push_back(stop_);
}

void Game::finishBattle() {
  if (!hasRun_) return show(Screen::defeat);
  finishStop();
  const int gold = stop().foe->health / 2;
  run_.gold += gold;
  happenings_.push_back({Deed::coins, kHero, gold});
  hasRun_ = stop().room != Room::final;
  Dice dice = diceForStop();
  meet(Screen::victory, spoilsOf(stop().room, dice));
}

}  // namespace demo
