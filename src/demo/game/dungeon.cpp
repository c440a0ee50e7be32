#include "demo/game/dungeon.hpp"

#include <algorithm>

namespace demo {
namespace {

constexpr float kPacesPerSecond = 6;
constexpr float kStepSeconds = 0.3F;
constexpr float kSwingSeconds = 0.45F;
constexpr int kSwordDamage = 8;
constexpr float kDoorway = 0.6F;
constexpr float kGraceSeconds = 1;  ///< Before monsters notice a hero who has just come in.
constexpr float kCrySeconds = 2.6F;
constexpr float kCriesApartSeconds = 0.7F;  ///< So that each monster of a room is heard by itself.
constexpr Vec kEntrance{-3.8F, 0.4F};
constexpr std::array<Vec, 3> kLairs{{{2, -0.3F}, {3.2F, 1.8F}, {3.6F, -1.9F}}};

constexpr std::array<std::string_view, 3> kKeeperLines{
    "“A visitor! Mind the wax. The great bell fell into the vault, and it will not stop ringing.”",
    "“When a red ring spreads on the floor, step out of it. That is all I know about fighting.”",
    "“A room once quiet stays quiet. Come back whenever you need patching up.”"};
constexpr std::string_view kKeeperThanks = "“Listen to that. Nothing at all! Take a candle. Take two.”";

Vec ontoFloor(Vec place) {
  return {std::clamp(place.x, -kFloorReach.x, kFloorReach.x), std::clamp(place.y, -kFloorReach.y, kFloorReach.y)};
}

}  // namespace

Dungeon::Dungeon() {
  for (std::size_t chamber = 0; chamber < kChambers.size(); ++chamber) stock(chamber);
  enter(kHub);
}

void Dungeon::walkTo(Vec place) {
  order_ = Order::walk;
  goal_ = ontoFloor(place);
}

void Dungeon::attack(std::optional<std::size_t> monster) {
  order_ = Order::attack;
  target_ = monster;
}

void Dungeon::talk() {
  if (chamber_ == kHub) order_ = Order::talk;
}

void Dungeon::tick(float seconds, Happenings& happenings) {
  swingSeconds_ -= seconds;
  walking_ = false;
  if (health_.now == 0) return;
  if (steering_.length() > 0) {
    order_ = Order::none;
    approach(place_ + std::exchange(steering_, {}).unit(), 0, seconds, happenings);
    passDoor(happenings);
  }
  obey(seconds, happenings);
  for (std::size_t index = 0; index < monsters().size(); ++index) {
    moveMonster(index, seconds, happenings);
    cry(index, seconds, happenings);
  }
}

void Dungeon::startAt(std::size_t chamber) {
  health_.now = health_.most;
  stock(chamber);
  enter(chamber);
}

void Dungeon::stock(std::size_t chamber) {
  monsters_[chamber].clear();
  for (const Foe* foe : kChambers[chamber].foes) {
    if (foe != nullptr) monsters_[chamber].push_back({.kind = foe, .health = {foe->health, foe->health}});
  }
}

void Dungeon::enter(std::size_t chamber) {
  chamber_ = chamber;
  place_ = kEntrance;
  order_ = Order::none;
  speech_ = {};
  for (std::size_t index = 0; index < monsters().size(); ++index) {
    Monster& monster = monsters_[chamber][index];
    monster.place = kLairs[index];
    monster.restSeconds = kGraceSeconds;
    monster.quietSeconds = kCriesApartSeconds * static_cast<float>(index + 1);
    monster.windUpSeconds.reset();
  }
}

void Dungeon::restoreHealth(Happenings& happenings) {
  if (const int healed = health_.add(health_.most); healed > 0) happenings.push_back({Deed::heal, kHero, healed});
}

void Dungeon::smite(float share, Happenings& happenings) {
  for (std::size_t index = 0; index < monsters().size(); ++index) {
    const Monster& monster = monsters()[index];
    const float damage = std::ceil(share * static_cast<float>(monster.health.most));
    if (monster.alive()) wound(index, static_cast<int>(damage), happenings);
  }
}

bool Dungeon::cleared(std::size_t chamber) const { return std::ranges::none_of(monsters_[chamber], &Monster::alive); }

std::optional<int> Dungeon::stage() const {
  if (chamber_ != kVault || cleared(kVault)) return {};
  const Health boss = monsters().front().health;
  return 1 + 3 * (boss.most - boss.now) / boss.most;
}

void Dungeon::obey(float seconds, Happenings& happenings) {
  if (order_ == Order::attack) {
    fight(seconds, happenings);
  } else if (order_ == Order::walk && approach(goal_, 0.05F, seconds, happenings)) {
    order_ = Order::none;
    passDoor(happenings);
  } else if (order_ == Order::talk && approach(kKeeperPlace, 1.9F, seconds, happenings)) {
    order_ = Order::none;
    speech_ = cleared(kVault) ? kKeeperThanks : kKeeperLines[linesSaid_++ % kKeeperLines.size()];
    happenings.push_back({Deed::speech});
    restoreHealth(happenings);
  }
}

bool Dungeon::approach(Vec goal, float distance, float seconds, Happenings& happenings) {
  const Vec way = goal - place_;
  if (way.length() <= distance) return true;
  facing_ = way.unit();
  place_ = ontoFloor(place_ + facing_ * std::min(way.length() - distance * 0.9F, kPacesPerSecond * seconds));
  walking_ = true;
  speech_ = {};
  stepSeconds_ -= seconds;
  if (stepSeconds_ <= 0) {
    stepSeconds_ = kStepSeconds;
    happenings.push_back({Deed::step});
  }
  return false;
}

void Dungeon::fight(float seconds, Happenings& happenings) {
  if (cleared(chamber_)) {
    order_ = Order::none;
    return;
  }
  const auto distanceTo = [this](const Monster& monster) {
    return monster.alive() ? (monster.place - place_).length() : INFINITY;
  };
  if (!target_ || *target_ >= monsters().size() || !monsters()[*target_].alive()) {
    target_ = std::ranges::min_element(monsters(), {}, distanceTo) - monsters().begin();
  }
  const Monster& target = monsters()[*target_];
  if (!approach(target.place, target.reach(), seconds, happenings) || swingSeconds_ > 0) return;
  swingSeconds_ = kSwingSeconds;
  facing_ = (target.place - place_).unit();
  happenings.push_back({Deed::swing});
  wound(*target_, kSwordDamage, happenings);
}

void Dungeon::wound(std::size_t monster, int damage, Happenings& happenings) {
  Monster& victim = monsters_[chamber_][monster];
  happenings.push_back(byMonster(Deed::hit, monster, -victim.health.add(-damage)));
  if (!victim.alive()) happenings.push_back(byMonster(Deed::death, monster));
  if (cleared(chamber_)) restoreHealth(happenings);
}

void Dungeon::moveMonster(std::size_t index, float seconds, Happenings& happenings) {
  Monster& monster = monsters_[chamber_][index];
  monster.restSeconds -= seconds;
  if (!monster.alive() || monster.restSeconds > 0) return;
  const Vec way = place_ - monster.place;
  if (!monster.windUpSeconds) {
    if (way.length() < monster.reach() * 0.9F) monster.windUpSeconds = Monster::kWindUpSeconds;
    Vec heading = way.unit();
    for (const Monster& other : monsters()) {
      const Vec apart = monster.place - other.place;
      if (other.alive() && apart.length() < 1.3F) heading = heading + apart.unit();
    }
    monster.place = ontoFloor(monster.place + heading * (seconds * (monster.kind->floats ? 1.8F : 1.1F)));
    return;
  }
  *monster.windUpSeconds -= seconds;
  if (*monster.windUpSeconds > 0) return;
  const int stageNow = stage().value_or(1);
  monster.windUpSeconds.reset();
  monster.restSeconds = 1.0F / static_cast<float>(stageNow);
  happenings.push_back(byMonster(Deed::swing, index));
  if (way.length() > monster.reach()) return;
  happenings.push_back({Deed::hit, kHero, -health_.add(-monster.kind->moves[stageNow - 1].damage)});
}

void Dungeon::cry(std::size_t index, float seconds, Happenings& happenings) {
  Monster& monster = monsters_[chamber_][index];
  monster.quietSeconds -= seconds;
  if (!monster.alive() || monster.quietSeconds > 0) return;
  monster.quietSeconds = kCrySeconds;
  happenings.push_back(byMonster(Deed::cry, index));
}

Happening Dungeon::byMonster(Deed deed, std::size_t index, int amount) const {
  return {deed, static_cast<int>(index), amount, monsters()[index].kind, monsters()[index].place};
}

void Dungeon::passDoor(Happenings& happenings) {
  for (const Door& door : doorsOf(chamber_)) {
    if ((door.place - place_).length() > kDoorway) continue;
    enter(door.to);
    place_ = door.place.unit() * (2 * kDoorway) - door.place;
    happenings.push_back({Deed::door});
    return;
  }
}

}  // namespace demo
