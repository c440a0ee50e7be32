#include "demo/audio/next_fights.hpp"

#include <algorithm>

#include "audio_ids.hpp"

namespace demo {
namespace {

namespace music = audio_ids::music;

void addFightsOnTheRoad(const Run& run, std::set<std::string>& names) {
  for (std::size_t stop = 0; stop < kTrail.size(); ++stop) {
    if (!run.canReach(stop)) continue;
    if (kTrail[stop].room == Room::fight) names.emplace(music::battle.text);
    if (kTrail[stop].room == Room::elite) names.emplace(music::elite_battle.text);
    if (kTrail[stop].room == Room::final) names.emplace(music::boss_battle.text);
  }
}

void addFightsInTheDungeon(const Dungeon& dungeon, std::set<std::string>& names) {
  for (const Door& door : doorsOf(dungeon.chamber())) {
    if (!dungeon.cleared(door.to)) names.emplace((door.to == kVault ? music::dungeon_boss : music::dungeon_fight).text);
  }
  // The boss's theme would play on after its death while the outro, or the calm that follows it, was loading.
  if (dungeon.stage())
    names.insert({std::string(music::dungeon_boss_outro.text), std::string(music::dungeon_calm.text)});
}

}  // namespace

void NextFights::preload(const Game& game, const std::vector<std::string>& musicNames, segue::AudioService& audio) {
  std::set<std::string> wanted;
  if (game.inRun()) addFightsOnTheRoad(game.run(), wanted);
  if (game.screen() == Screen::dungeon) addFightsInTheDungeon(game.dungeon(), wanted);
  std::erase_if(wanted, [&](const std::string& name) { return std::ranges::count(musicNames, name) == 0; });
  for (const std::string& name : wanted) {
    if (!preloaded_.contains(name)) audio.preload({name});
  }
  for (const std::string& name : preloaded_) {
    if (!wanted.contains(name)) audio.unload({name});
  }
  preloaded_ = std::move(wanted);
}

}  // namespace demo
