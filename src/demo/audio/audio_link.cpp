#include "demo/audio/audio_link.hpp"

#include <cmath>

namespace demo {
namespace {

constexpr float kFanfareFadeMs = 400;

double healthFact(Health health) { return std::round(health.share() * 100.0) / 100; }

/// A fact that does not hold is null, so that merging these also removes it.
segue::Facts factsOf(const Game& game) {
  switch (game.screen()) {
    case Screen::battle:
      return {{"room", nameOf(game.stop().room)}, {"health", healthFact(game.battle().hero().health)}};
    case Screen::encounter:
      return {{"room", nameOf(game.stop().room)}};
    case Screen::dungeon: {
      const Dungeon& dungeon = game.dungeon();
      segue::Facts facts{{"dungeon", nullptr},
                         {"cleared", dungeon.cleared(dungeon.chamber())},
                         {"health", healthFact(dungeon.health())},
                         {"stage", nullptr}};
      if (dungeon.chamber() != kHub) facts["dungeon"] = kChambers[dungeon.chamber()].id;
      if (const auto stage = dungeon.stage()) facts["stage"] = *stage;
      return facts;
    }
    default:
      return {};
  }
}

}  // namespace

void AudioLink::follow(Game& game, bool buttonPressed, segue::AudioService& audio) {
  // Before the screen changes, since the click belongs to the screen that the button was on.
  if (buttonPressed) audio.onButtonPressed();
  reportScreen(game, audio);
  reportPause(game, audio);
  if (game.inRun()) game.keepMusic(audio.saveState());
}

void AudioLink::reportScreen(const Game& game, segue::AudioService& audio) {
  segue::Facts facts = factsOf(game);
  if (game.visit() != visit_) {
    leaveScreen(audio);
    bringMusic(game, audio);
    audio.onScreenChanged(nameOf(game.screen()), facts);
    screen_ = game.screen();
    paused_ = false;
  } else if (facts != facts_) {
    audio.setFacts(facts);
  }
  visit_ = game.visit();
  facts_ = std::move(facts);
}

void AudioLink::leaveScreen(segue::AudioService& audio) const {
  // The fanfare and the flute are sounds, which would play on over the next screen's song.
  if (screen_ == Screen::victory || screen_ == Screen::defeat) audio.stopSounds(kFanfareFadeMs);
}

void AudioLink::bringMusic(const Game& game, segue::AudioService& audio) const {
  // A bank that has only just been dropped on the game starts afresh.
  if (const std::string_view kept = game.musicToRestore(); !kept.empty() && screen_) audio.restoreState(kept);
  // After a jump or Continue, the song that carries on must be the one that a player would have brought.
  const std::optional<Screen> approach = game.approach();
  if (approach && (approach != screen_ || paused_)) audio.onScreenChanged(nameOf(*approach));
}

void AudioLink::reportPause(const Game& game, segue::AudioService& audio) {
  const bool paused = game.pause() != Pause::none;
  if (paused && !paused_) audio.onGamePaused();
  if (!paused && paused_) audio.onGameResumed();
  paused_ = paused;
}

}  // namespace demo
