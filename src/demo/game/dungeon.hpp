#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "demo/game/chambers.hpp"
#include "demo/game/happening.hpp"
#include "demo/game/run.hpp"

namespace demo {

struct Monster {
  static constexpr float kWindUpSeconds = 0.9F;

  const Foe* kind = nullptr;
  Vec place{};
  Health health{};
  float restSeconds = 0;
  float quietSeconds = 0;                ///< Until its next cry.
  std::optional<float> windUpSeconds{};  ///< Until its blow lands on all within `reach`.

  [[nodiscard]] bool alive() const { return health.now > 0; }
  [[nodiscard]] float reach() const { return 0.5F + kind->stature; }
};

/// The action game: one hero walking and fighting through `kChambers`, in real time.
class Dungeon {
 public:
  static constexpr Vec kKeeperPlace{-0.5F, -1.2F};

  Dungeon();

  /// These three are orders, which stand until they are done or replaced.
  void walkTo(Vec place);
  /// Fights that monster, or else the nearest, and then the others.
  void attack(std::optional<std::size_t> monster = {});
  /// Walks to the keeper, who says her next line and heals the hero.
  void talk();
  /// The direction that is held on the keys, for the next tick. It cancels any order.
  void steer(Vec direction) { steering_ = direction; }
  void tick(float seconds, Happenings& happenings);

  /// Puts the hero there at once, rested, with all of its monsters standing.
  void startAt(std::size_t chamber);
  void restoreHealth(Happenings& happenings);
  /// For the guided tour: harms every monster here by this share of its full health.
  void smite(float share, Happenings& happenings);

  [[nodiscard]] std::size_t chamber() const { return chamber_; }
  [[nodiscard]] bool cleared(std::size_t chamber) const;
  /// Whether the hero or the boss has fallen.
  [[nodiscard]] bool over() const { return health_.now == 0 || cleared(kVault); }
  /// From 1 to 3 while the boss stands in this chamber.
  [[nodiscard]] std::optional<int> stage() const;
  /// The dead keep their places in it.
  [[nodiscard]] const std::vector<Monster>& monsters() const { return monsters_[chamber_]; }
  [[nodiscard]] Vec place() const { return place_; }
  [[nodiscard]] Vec facing() const { return facing_; }
  [[nodiscard]] bool walking() const { return walking_; }
  [[nodiscard]] Health health() const { return health_; }
  /// What the keeper is saying, if anything.
  [[nodiscard]] std::string_view speech() const { return speech_; }

 private:
  enum class Order { none, walk, attack, talk };

  void stock(std::size_t chamber);
  void enter(std::size_t chamber);
  void obey(float seconds, Happenings& happenings);
  /// Gives true once the hero is within `distance` of it.
  bool approach(Vec goal, float distance, float seconds, Happenings& happenings);
  void fight(float seconds, Happenings& happenings);
  void wound(std::size_t monster, int damage, Happenings& happenings);
  void moveMonster(std::size_t index, float seconds, Happenings& happenings);
  void cry(std::size_t index, float seconds, Happenings& happenings);
  [[nodiscard]] Happening byMonster(Deed deed, std::size_t index, int amount = 0) const;
  void passDoor(Happenings& happenings);

  std::array<std::vector<Monster>, kChambers.size()> monsters_;
  std::size_t chamber_ = kHub;
  Health health_{60, 60};
  Vec place_{};
  Vec facing_{1, 0};
  Vec steering_{};
  bool walking_ = false;
  Order order_ = Order::none;
  Vec goal_{};
  std::optional<std::size_t> target_;
  float swingSeconds_ = 0;
  float stepSeconds_ = 0;
  std::size_t linesSaid_ = 0;
  std::string_view speech_;
};

}  // namespace demo
