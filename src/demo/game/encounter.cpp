#include "demo/game/encounter.hpp"

namespace demo {
namespace {

std::vector<Choice> cardChoices(Dice& dice, bool priced) {
  std::vector<Choice> choices;
  for (const Card* card : rollOffer(dice)) {
    choices.push_back({.label = card->name, .card = card, .price = priced ? 20 + 8 * card->cost : 0});
  }
  return choices;
}

Encounter eventAt(const Stop& stop) {
  if (stop.lane < 0.5F) {
    return {stop.name,
            "Something glitters far down the well. The water is very clear, and the rope is very old.",
            {{.label = "Climb down", .gold = 35, .health = -6}, {.label = "Drink", .health = 10}}};
  }
  return {stop.name,
          "Voices rise from the well, singing a round with one part missing. They leave a gap for you.",
          {{.label = "Sing along", .health = -5, .might = 1}, {.label = "Only listen", .card = findCard("lullaby")}}};
}

}  // namespace

Encounter encounterAt(const Stop& stop, Dice& dice) {
  if (stop.room == Room::event) return eventAt(stop);
  if (stop.room == Room::shop) {
    return {stop.name, "“Every verse one careful owner. No refunds after the chorus.”", cardChoices(dice, true),
            "Leave", true};
  }
  return {stop.name,
          "The beacon is one climb away. There is time to sleep, or to see to your sword, but not both.",
          {{.label = "Rest", .health = 25}, {.label = "Sharpen", .might = 2}}};
}

Encounter spoilsOf(Room room, Dice& dice) {
  if (room != Room::final) return {"Victory", "Add a card to your deck.", cardChoices(dice, false), "Continue"};
  return {"The Beacon Burns",
          "The crown rolls away, empty. You tip the last ember into the bowl, and all down the valley the windows "
          "answer, one by one.",
          {},
          "Main Menu"};
}

Encounter portalEncounter() {
  return {"The Portal",
          "With its keeper fallen, the gate fills with light. Somewhere beyond it, water is running.",
          {},
          "Step Through"};
}

Encounter templeEncounter() {
  return {"Temple of Dawn",
          "Here it is always the minute before sunrise. The temple has one gift for each pilgrim.",
          {{.label = "Vigour", .health = 20, .mostHealth = 10}, {.label = "Fervour", .might = 2}}};
}

Encounter defeatEncounter() {
  return {
      "The Ember Fades", "The fog closes over the road. Somewhere, someone else picks up a lantern.", {}, "Main Menu"};
}

bool take(Choice& choice, Run& run, Happenings& happenings) {
  if (choice.taken || choice.price > run.gold) {
    happenings.push_back({Deed::refused});
    return false;
  }
  choice.taken = true;
  run.gold += choice.gold - choice.price;
  run.might += choice.might;
  run.health.most += choice.mostHealth;
  const int change = run.health.add(std::max(choice.health, 1 - run.health.now));
  if (choice.card != nullptr) run.deck.push_back(choice.card);

  if (choice.card != nullptr) happenings.push_back({choice.price > 0 ? Deed::purchase : Deed::draw});
  if (choice.gold > 0) happenings.push_back({Deed::coins, kHero, choice.gold});
  if (choice.health != 0) happenings.push_back({choice.health > 0 ? Deed::heal : Deed::hit, kHero, std::abs(change)});
  if (choice.might > 0) happenings.push_back({Deed::swing});
  return true;
}

std::string effectText(const Choice& choice) {
  std::string text = choice.card != nullptr ? "Learn " + std::string(choice.card->name) : "";
  const auto add = [&text](int amount, const char* what) {
    if (amount == 0) return;
    text += std::string(text.empty() ? "" : ", ") + (amount > 0 ? "+" : "–") + std::to_string(std::abs(amount)) + what;
  };
  add(choice.gold, " gold");
  add(choice.might, " damage");
  add(choice.health, " health");
  add(choice.mostHealth, " maximum");
  return text;
}

}  // namespace demo
