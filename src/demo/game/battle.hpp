#pragma once

#include "demo/game/happening.hpp"
#include "demo/game/run.hpp"

namespace demo {

enum class Phase { heroTurn, foeTurn, drawing, ending, won, lost };

/// A card battle against one foe.
class Battle {
 public:
  static constexpr int kEnergy = 3;
  static constexpr std::size_t kHandSize = 4;

  struct Side {
    Health health{};
    int block = 0;
  };

  Battle(const Run& run, const Foe& foe, Dice dice, Happenings& happenings);

  /// These two give false if they do nothing: out of turn, or for a card that costs too much.
  bool play(std::size_t index, Happenings& happenings);
  bool endTurn();
  void tick(float seconds, Happenings& happenings);
  /// The foe strikes. The guided tour has it do so out of turn.
  void strikeHero(int damage, Happenings& happenings);
  /// The hero strikes. The guided tour has this happen with no card.
  void strikeFoe(int damage, Happenings& happenings);

  [[nodiscard]] Phase phase() const { return phase_; }
  [[nodiscard]] const Foe& kind() const { return *kind_; }
  [[nodiscard]] const Side& hero() const { return hero_; }
  [[nodiscard]] const Side& foe() const { return foe_; }
  /// A card that has been played leaves a null, so that the others keep their places.
  [[nodiscard]] const Cards& hand() const { return hand_; }
  /// The card, and its place in the hand. Null before the first.
  [[nodiscard]] std::pair<const Card*, std::size_t> lastPlayed() const { return lastPlayed_; }
  [[nodiscard]] int energy() const { return energy_; }
  [[nodiscard]] int might() const { return might_; }
  [[nodiscard]] bool canAffordAny() const;
  /// What the foe will do when the turn ends.
  [[nodiscard]] Move intent() const;

 private:
  void enter(Phase phase, float seconds);
  void startTurn(Happenings& happenings);
  void moveFoe(Happenings& happenings);

  const Foe* kind_;
  Dice dice_;
  Side hero_;
  Side foe_;
  Cards deck_;
  Cards drawPile_;
  Cards hand_;
  std::pair<const Card*, std::size_t> lastPlayed_{};
  Phase phase_ = Phase::heroTurn;
  float waitSeconds_ = 0;
  std::size_t turn_ = 0;
  int energy_ = 0;
  int might_;
  int hush_ = 0;
};

}  // namespace demo
