#include "demo/audio/audio_link.hpp"

#include <algorithm>
#include <cmath>

#include "audio_ids.hpp"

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

segue::SoundId soundOf(Deed deed) {
  switch (deed) {
    case Deed::draw:
      return audio_ids::sound::card_draw;
    case Deed::play:
      return audio_ids::sound::card_play;
    case Deed::swing:
      return audio_ids::sound::sword_swing;
    case Deed::guard:
    case Deed::blocked:
      return audio_ids::sound::shield_block;
    case Deed::hit:
      return audio_ids::sound::hit;
    case Deed::heal:
      return audio_ids::sound::heal;
    case Deed::coins:
      return audio_ids::sound::coins;
    case Deed::purchase:
      return audio_ids::sound::purchase;
    case Deed::door:
      return audio_ids::sound::door;
    case Deed::death:
      return audio_ids::sound::enemy_death;
    case Deed::step:
      return audio_ids::sound::footstep;
    case Deed::speech:
      return audio_ids::sound::dialogue;
    case Deed::refused:
      break;
  }
  return audio_ids::sound::error;
}

}  // namespace

void playEffects(const Happenings& happenings, const std::vector<std::string>& soundNames, segue::AudioService& audio) {
  for (const Happening& happening : happenings) {
    const segue::SoundId sound = soundOf(happening.deed);
    if (std::ranges::find(soundNames, sound.text) == soundNames.end()) continue;
    const bool byFoe = happening.who != kHero;
    audio.playSound(sound, {.pitch = byFoe && happening.deed == Deed::swing ? 0.8F : 1, .pan = byFoe ? 0.25F : 0});
  }
}

void AudioLink::follow(const Game& game, bool buttonPressed, segue::AudioService& audio) {
  // Before the screen changes, since the click belongs to the screen that the button was on.
  if (buttonPressed) audio.onButtonPressed();
  reportScreen(game, audio);
  reportPause(game, audio);
}

void AudioLink::reportScreen(const Game& game, segue::AudioService& audio) {
  segue::Facts facts = factsOf(game);
  if (game.visit() != visit_) {
    leaveFor(game, audio);
    audio.onScreenChanged(nameOf(game.screen()), facts);
    screen_ = game.screen();
    paused_ = false;
  } else if (facts != facts_) {
    audio.setFacts(facts);
  }
  visit_ = game.visit();
  facts_ = std::move(facts);
}

void AudioLink::leaveFor(const Game& game, segue::AudioService& audio) const {
  // The fanfare and the flute are sounds, which would play on over the next screen's song.
  if (screen_ == Screen::victory || screen_ == Screen::defeat) audio.stopSounds(kFanfareFadeMs);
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
