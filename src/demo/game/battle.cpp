#include "demo/game/battle.hpp"

namespace demo {
namespace {

constexpr float kWindUpSeconds = 0.3F;
constexpr float kRecoverSeconds = 0.45F;
constexpr float kEndingSeconds = 0.8F;

void strike(Battle::Side& target, int who, int damage, Happenings& happenings) {
  const int blocked = std::min(damage, target.block);
  target.block -= blocked;
  if (blocked > 0) happenings.push_back({Deed::blocked, who, blocked});
  if (damage > blocked) happenings.push_back({Deed::hit, who, damage - blocked});
  target.health.add(blocked - damage);
  if (target.health.now == 0) happenings.push_back({Deed::death, who});
}

void guard(Battle::Side& side, int who, int block, Happenings& happenings) {
  side.block += block;
  if (block > 0) happenings.push_back({Deed::guard, who, block});
}

}  // namespace

Battle::Battle(const Run& run, const Foe& foe, Dice dice, Happenings& happenings)
    : kind_(&foe), dice_(dice), hero_{run.health}, foe_{{foe.health, foe.health}}, deck_(run.deck), might_(run.might) {
  startTurn(happenings);
}

bool Battle::play(std::size_t index, Happenings& happenings) {
  if (phase_ != Phase::heroTurn || index >= hand_.size() || hand_[index] == nullptr) return false;
  if (hand_[index]->cost > energy_) {
    happenings.push_back({Deed::refused});
    return false;
  }
  const Card& card = *std::exchange(hand_[index], nullptr);
  lastPlayed_ = {&card, index};
  energy_ -= card.cost;
  might_ += card.might;
  hush_ += card.hush;
  happenings.push_back({Deed::play});
  guard(hero_, kHero, card.block, happenings);
  if (card.heal > 0) happenings.push_back({Deed::heal, kHero, hero_.health.add(card.heal)});
  if (card.damage > 0) strikeFoe(card.damage + might_, happenings);
  return true;
}

bool Battle::endTurn() {
  if (phase_ != Phase::heroTurn) return false;
  hand_.clear();
  enter(Phase::foeTurn, kWindUpSeconds);
  return true;
}

void Battle::tick(float seconds, Happenings& happenings) {
  waitSeconds_ -= seconds;
  if (waitSeconds_ > 0) return;
  if (phase_ == Phase::foeTurn) {
    moveFoe(happenings);
  } else if (phase_ == Phase::drawing) {
    startTurn(happenings);
  } else if (phase_ == Phase::ending) {
    phase_ = hero_.health.now > 0 ? Phase::won : Phase::lost;
  }
}

void Battle::strikeHero(int damage, Happenings& happenings) {
  happenings.push_back({Deed::swing, 0});
  strike(hero_, kHero, damage, happenings);
}

void Battle::strikeFoe(int damage, Happenings& happenings) {
  happenings.push_back({Deed::swing});
  strike(foe_, 0, damage, happenings);
  if (foe_.health.now == 0) enter(Phase::ending, kEndingSeconds);
}

bool Battle::canAffordAny() const {
  return std::ranges::any_of(hand_, [this](const Card* card) { return card != nullptr && card->cost <= energy_; });
}

Move Battle::intent() const {
  Move move = kind_->moves[turn_ % kind_->moves.size()];
  move.damage = std::max(0, move.damage - hush_);
  return move;
}

void Battle::enter(Phase phase, float seconds) {
  phase_ = phase;
  waitSeconds_ = seconds;
}

void Battle::startTurn(Happenings& happenings) {
  phase_ = Phase::heroTurn;
  energy_ = kEnergy;
  hero_.block = 0;
  if (drawPile_.size() < kHandSize) {
    drawPile_ = deck_;
    dice_.shuffle(drawPile_);
  }
  while (hand_.size() < kHandSize && !drawPile_.empty()) {
    hand_.push_back(drawPile_.back());
    drawPile_.pop_back();
  }
  happenings.push_back({Deed::draw});
}

void Battle::moveFoe(Happenings& happenings) {
  const Move move = intent();
  ++turn_;
  hush_ = 0;
  foe_.block = 0;
  guard(foe_, 0, move.block, happenings);
  strikeHero(move.damage, happenings);
  if (hero_.health.now == 0) {
    enter(Phase::ending, kEndingSeconds);
  } else {
    enter(Phase::drawing, kRecoverSeconds);
  }
}

}  // namespace demo
