#include <set>

#include "demo/game/places.hpp"
#include "demo/panels/panels.hpp"
#include "demo/screens/card_grid.hpp"

namespace demo {
namespace {

bool showQuestion(const Stage& stage, const Question& question) {
  Rect inside = stage.showPanel(question.title, 440, 112);
  const Rect buttons = inside.cutBottom(kButtonHeight, kGap);
  stage.ui.text(question.words, inside);
  const bool yes = stage.ui.button(question.yes, buttons.cell(0, 2, 1, kGap));
  const bool no = stage.ui.button("Cancel", buttons.cell(1, 2, 1, kGap), {.primary = true});
  if (yes) question.goAhead();
  return !yes && !no;
}

bool showJumpList(const Stage& stage, Detour& detour) {
  constexpr float kGroups = 3;
  constexpr float kNoteHeight = 20;
  const std::size_t columns = stage.upright() ? 3 : 6;
  const float gap = stage.wide() ? 6 : 4;
  const float listHeight = stage.pick(4, 8, 4) * (kTouchSize + gap) + kNoteHeight;
  const float groupHeight = std::clamp((stage.panelRoom() - listHeight) / kGroups, 0.0F, 30.0F);
  Rect inside = stage.showPanel("Jump To", stage.upright() ? 440 : 860, listHeight + kGroups * groupHeight);
  stage.ui.text("Your own game is kept until you return.", inside.cutBottom(kNoteHeight), {Face::small, kMist});
  const Place* picked = nullptr;
  std::string_view group;
  std::size_t column = 0;
  Rect row;
  for (const Place& place : kPlaces) {
    if (place.group != group) {
      group = place.group;
      column = 0;
      const Rect heading = inside.cutTop(groupHeight);
      if (groupHeight > 17) stage.ui.text(group, heading, {Face::tag, kGold, kLeft});
    }
    if (column % columns == 0) row = inside.cutTop(kTouchSize, gap);
    if (stage.ui.button(place.name, row.cell(column++ % columns, columns, 1, gap), {.face = Face::small}))
      picked = &place;
  }
  if (picked != nullptr) jumpTo(*picked, stage.game, detour);
  const Rect spareCell = row.cell(columns - 1, columns, 1, gap);
  return !stage.ui.button("Close", spareCell, {.selected = true, .face = Face::tag}) && picked == nullptr;
}

bool showDeckList(const Stage& stage) {
  const Cards& deck = stage.game.run().deck;
  const std::size_t kinds = std::set(deck.begin(), deck.end()).size();
  // On its side, a phone has no room beneath the cards, so Close takes a cell.
  const CardGrid grid(stage, stage.sideways() ? kinds + 1 : kinds);
  const float footer = stage.sideways() ? 0 : kButtonHeight + kGap;
  Rect inside = stage.showPanel("Your Deck", stage.pick(760, 440, 600), grid.height() + footer);
  const Rect beneath = inside.cutBottom(footer).cutBottom(kButtonHeight).centred(160, kButtonHeight);
  std::size_t index = 0;
  for (const Card& card : kCards) {
    const auto copies = std::ranges::count(deck, &card);
    if (copies == 0) continue;
    const Rect rect = grid.cell(inside, index++);
    grid.draw(rect, card, stage.game.might());
    const Rect badge = Rect::around(rect.at(1, 0) + Vec{-17, 12}, 28, 19);
    stage.canvas.fill(badge, kParchment, 9);
    stage.canvas.caption("×" + std::to_string(copies), badge, {Face::small, kInk, kCentre, false});
    stage.ui.describe(std::to_string(copies) + " × " + std::string(card.name) + ": " +
                      rulesText(card, stage.game.might()));
  }
  return !stage.ui.button("Close", stage.sideways() ? grid.cell(inside, grid.lastCell()) : beneath,
                          {.face = Face::tag});
}

}  // namespace

void showDialog(const Stage& stage, Detour& detour) {
  stage.dim();
  const auto* question = std::get_if<Question>(&stage.dialog);
  const bool staysOpen = question != nullptr                              ? showQuestion(stage, *question)
                         : std::holds_alternative<JumpList>(stage.dialog) ? showJumpList(stage, detour)
                                                                          : showDeckList(stage);
  if (!staysOpen) stage.dialog = {};
}

}  // namespace demo
