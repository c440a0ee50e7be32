#include "demo/game/cards.hpp"

#include <algorithm>

namespace demo {
namespace {

constexpr std::size_t kBasicCards = 2;
constexpr std::size_t kOfferSize = 3;

}  // namespace

const Card* findCard(std::string_view id) {
  const auto found = std::ranges::find(kCards, id, &Card::id);
  return found == kCards.end() ? nullptr : &*found;
}

Cards startingDeck() {
  Cards deck;
  for (const auto* id : {"strike", "strike", "strike", "strike", "guard", "guard", "guard", "cleave", "riposte"}) {
    deck.push_back(findCard(id));
  }
  return deck;
}

Cards rollOffer(Dice& dice) {
  Cards offer;
  for (std::size_t index = kBasicCards; index < kCards.size(); ++index) offer.push_back(&kCards[index]);
  dice.shuffle(offer);
  offer.resize(kOfferSize);
  return offer;
}

std::string rulesText(const Card& card, int might) {
  std::string text;
  const auto add = [&text](const char* before, int amount, const char* after) {
    if (amount > 0) text += (text.empty() ? "" : "\n") + (before + std::to_string(amount)) + after;
  };
  add("Deal ", card.damage > 0 ? card.damage + might : 0, "");
  add("Block ", card.block, "");
  add("Heal ", card.heal, "");
  add("Attacks\ndeal +", card.might, "");
  add("Foe deals\n", card.hush, " less");
  return text;
}

}  // namespace demo
