#include "demo/game/tour.hpp"

#include <array>

#include "demo/game/places.hpp"

namespace demo {
namespace {

struct Step {
  void (*act)(Game&);
  float seconds;
  std::string_view caption;
};

template <int kPercent>
void woundHero(Game& game) {
  const Health health = game.battle().hero().health;
  game.battle().strikeHero(health.now - health.most * kPercent / 100, game.happenings());
}

template <int kPercent>
void smite(Game& game) {
  game.dungeon().smite(kPercent / 100.0F, game.happenings());
}

template <Pause kPause>
void setPause(Game& game) {
  game.setPause(kPause);
}

void meetEliteRested(Game& game) {
  game.startRun();
  goToRoom<Room::elite>(game);
}

void slayFoe(Game& game) { game.battle().strikeFoe(game.battle().foe().health.now, game.happenings()); }

/// The battle has led there by itself, unless the player has hurried on.
void awaitVictory(Game& game) {
  if (game.screen() != Screen::victory) game.show(Screen::victory);
}

void continueRun(Game& game) { game.continueRun(); }

void watch(Game& /*game*/) {}

void talk(Game& game) { game.dungeon().talk(); }

constexpr auto kSteps = std::to_array<Step>({
    {goToScreen<Screen::mainMenu>, 6, "The game only says which screen is up. A rule picks one of three menu themes."},
    {goToScreen<Screen::settings>, 4, "No rule names the settings screen, so the song carries on."},
    {goToScreen<Screen::library>, 6, "A crossfade into the library, with no dip in the middle."},
    {goToScreen<Screen::bestiary>, 4, "The bestiary shares the library's playlist: nothing restarts."},
    {goToScreen<Screen::map>, 7, "The map has three songs, shuffled. Watch the lantern keep the beat."},
    {goToScreen<Screen::mainMenu>, 3, "The run is saved with the state of its music. Leave it for a moment..."},
    {continueRun, 5, "...and the save brings back the same song, from the place where it was left."},
    {goToRoom<Room::event>, 4, "An event leaves the map's song alone."},
    {goToRoom<Room::shop>, 6, "The same screen with another fact, room=shop, has a tune of its own."},
    {goToScreen<Screen::map>, 5, "On the road, the next fight's music is preloaded, so that it will not be late."},
    {goToRoom<Room::fight>, 7, "A battle waits for the next beat of the map's song, then cuts in."},
    {woundHero<65>, 6, "Stems follow health along a curve: the first wound brings the drums in at half."},
    {woundHero<20>, 6, "Near death, all three stems are at full. The song never restarted."},
    {setPause<Pause::menu>, 5, "Pausing holds the battle where it is and plays the pause theme."},
    {setPause<Pause::settings>, 4, "Settings over the pause menu are not a screen: the song stays held."},
    {setPause<Pause::none>, 5, "Resuming continues from the very next sample."},
    {slayFoe, 2.5F, "The killing blow's stinger lands on the next beat."},
    {awaitVictory, 3.5F, "Victory stops the music and plays a fanfare."},
    {meetEliteRested, 7, "The elite has its own theme. From silence it starts at full level."},
    {goToScreen<Screen::elitePortal>, 5, "The portal brings back the map's music."},
    {goToScreen<Screen::temple>, 4, "It carries on through the temple..."},
    {goToRoom<Room::campfire>, 4, "...and by the campfire."},
    {goToRoom<Room::final>, 12, "The final boss: an intro that plays once, then a seamless loop."},
    {goToScreen<Screen::defeat>, 6, "Defeat stops it, and a flute falls."},
    {goToChamber<kHub>, 6, "The dungeon is one screen whose facts change. Its ambience is a second channel."},
    {talk, 5, "Speech ducks the music, which swells back afterwards."},
    {goToChamber<1>, 4, "A contested room: the fight begins, and the ambience changes from fire to wind."},
    {watch, 5, "The crypt sends every effect to a long reverb."},
    {goToChamber<2>, 6, "The same fight goes on through a door, but the cistern muffles it."},
    {goToChamber<3>, 6, "Each monster is heard from where it stands, and grows louder as it comes."},
    {smite<100>, 5, "The last enemy falls, and the fight music ends at once."},
    {goToChamber<kVault>, 10, "The Bell Warden's pickup sounds over the old song, and its downbeat takes over."},
    {smite<34>, 6, "Stage two adds a stem without restarting the song."},
    {smite<34>, 6, "Stage three adds another."},
    {smite<34>, 8, "It falls, and its theme ends in an outro, whose tail rings on over the calm."},
    {setPause<Pause::menu>, 4, "Pause once more..."},
    {goToScreen<Screen::mainMenu>, 6, "...and exit: the held song is dropped, and the menu starts afresh."},
});

}  // namespace

void Tour::start(Game& game) {
  detour_.begin(game);
  begin(0, game);
}

void Tour::next(Game& game) {
  if (!running()) return;
  if (*step_ + 1 < length()) {
    begin(*step_ + 1, game);
  } else {
    stop(game);
  }
}

void Tour::stop(Game& game) {
  step_.reset();
  detour_.end(game);
}

void Tour::tick(float seconds, Game& game) {
  if (!running()) return;
  stepSeconds_ += seconds;
  // Nobody is steering the hero, who must last until the tour moves on.
  Happenings unshown;
  game.dungeon().restoreHealth(unshown);
  if (stepProgress() >= 1) next(game);
}

std::size_t Tour::length() { return kSteps.size(); }

std::string_view Tour::caption() const { return kSteps[*step_].caption; }

float Tour::stepProgress() const { return stepSeconds_ / kSteps[*step_].seconds; }

void Tour::begin(std::size_t step, Game& game) {
  step_ = step;
  stepSeconds_ = 0;
  kSteps[step].act(game);
}

}  // namespace demo
