#include "demo/audio/effects.hpp"

#include <algorithm>

#include "audio_ids.hpp"

namespace demo {
namespace {

constexpr float kFoePan = 0.25F;
constexpr float kFoeSwingPitch = 0.8F;

segue::SoundId cryOf(const Foe* kind) {
  if (kind == &kWarden) return audio_ids::sound::warden;
  return kind == &kBat ? audio_ids::sound::bat : audio_ids::sound::ooze;
}

segue::SoundId soundOf(const Happening& happening) {
  switch (happening.deed) {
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
    case Deed::cry:
      return cryOf(happening.kind);
    case Deed::refused:
      break;
  }
  return audio_ids::sound::error;
}

/// The blow that clears a room ends its music at once, which leaves no beat to land on.
bool earnsStinger(const Happening& happening, const Game& game) {
  if (happening.deed != Deed::death || happening.who == kHero) return false;
  return game.screen() == Screen::battle || !game.dungeon().cleared(game.dungeon().chamber());
}

segue::Position positionOf(Vec place, Shape shape) {
  const Vec shown = asShown(place, shape);
  return {shown.x, shown.y};
}

segue::SoundOptions optionsFor(const Happening& happening, Shape shape) {
  if (happening.who == kHero) return {};
  const float pitch = happening.deed == Deed::swing ? kFoeSwingPitch : 1;
  if (!happening.place) return {.pitch = pitch, .pan = kFoePan};
  return {.pitch = pitch, .position = positionOf(*happening.place, shape)};
}

}  // namespace

void playEffects(const Happenings& happenings, const Game& game, Shape shape,
                 const std::vector<std::string>& soundNames, segue::AudioService& audio) {
  const auto play = [&](segue::SoundId sound, const segue::SoundOptions& options) {
    if (std::ranges::find(soundNames, sound.text) != soundNames.end()) audio.playSound(sound, options);
  };
  if (game.screen() == Screen::dungeon) audio.setListener(positionOf(game.dungeon().place(), shape));
  for (const Happening& happening : happenings) {
    play(soundOf(happening), optionsFor(happening, shape));
    if (earnsStinger(happening, game)) play(audio_ids::sound::killing_blow, {});
  }
}

}  // namespace demo
