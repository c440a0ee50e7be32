#include "demo/game/game.hpp"

#include <algorithm>
#include <limits>

namespace demo {
namespace {

constexpr float kReplayTickSeconds = 1;

}  // namespace

void Game::show(Screen screen) {
  if (belongsToRun(screen)) needRun();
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
    case Screen::dungeon:
      if (dungeon_.over()) dungeon_ = {};
      return change(screen);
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

void Game::continueRun() {
  change(runScreen_);
  returned_ = true;
}

void Game::resumeRun(const Progress& progress) {
  run_ = progress.run;
  hasRun_ = true;
  change(Screen::map);
  for (const int pick : progress.picks) {
    if (!replay(pick)) break;
  }
  happenings_.clear();
  progress_.music = progress.music;
  returned_ = true;
}

void Game::become(Game other) {
  other.visit_ = visit_ + 1;
  other.returned_ = true;
  *this = std::move(other);
}

void Game::enterStop(std::size_t stop) {
  needRun();
  stop_ = stop;
  progress_.picks = {static_cast<int>(stop)};
  if (kTrail[stop].foe != nullptr) {
    battle_.emplace(run_, *kTrail[stop].foe, diceForStop(), happenings_);
    change(Screen::battle);
    return;
  }
  Dice dice = diceForStop();
  meet(kTrail[stop].room == Room::campfire ? Screen::campfire : Screen::encounter, encounterAt(kTrail[stop], dice));
}

bool Game::choose(std::size_t index) {
  const bool fighting = screen_ == Screen::battle;
  const bool done = fighting ? battle_->play(index, happenings_)
                             : index < encounter().choices.size() && take(encounter_.choices[index], run_, happenings_);
  if (!done) return false;
  progress_.picks.push_back(static_cast<int>(index));
  if (!fighting && !encounter_.takesMany) moveOn();
  return true;
}

bool Game::pass() {
  const bool fighting = screen_ == Screen::battle;
  if (fighting ? !battle_->endTurn() : encounter().farewell.empty()) return false;
  if (belongsToRun(screen_)) progress_.picks.push_back(Progress::kPass);
  if (!fighting) moveOn();
  return true;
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
  dungeon_.startAt(chamber);
  if (screen_ != Screen::dungeon || pause_ != Pause::none) change(Screen::dungeon);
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

std::string_view Game::musicToRestore() const { return returned_ && inRun() ? progress_.music : std::string_view(); }

std::optional<Screen> Game::approach() const {
  if (screen_ == Screen::settings) return Screen::mainMenu;
  if (screen_ == Screen::saveLoad) return saveOpenedFrom_;
  if (screen_ == Screen::campfire || (screen_ == Screen::encounter && stop().room == Room::event)) return Screen::map;
  return {};
}

const Encounter& Game::encounter() const {
  // Kept apart, so that a defeat in the dungeon leaves the run's own encounter as it was.
  static const Encounter defeat = defeatEncounter();
  return screen_ == Screen::defeat ? defeat : encounter_;
}

void Game::change(Screen screen) {
  if (belongsToRun(screen)) runScreen_ = screen;
  if (screen == Screen::map) progress_ = {run_, {}, std::move(progress_.music)};
  screen_ = screen;
  pause_ = Pause::none;
  returned_ = false;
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

bool Game::replay(int pick) {
  const auto index = static_cast<std::size_t>(pick);
  if (screen_ == Screen::map) {
    if (!run_.canReach(index)) return false;
    enterStop(index);
  } else if (!(pick == Progress::kPass ? pass() : choose(index))) {
    return false;
  }
  do {
    tick(kReplayTickSeconds);
  } while (screen_ == Screen::battle && battle_->phase() != Phase::heroTurn);
  return hasRun_;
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
