#include "demo/paint/interiors.hpp"
#include "demo/paint/ornaments.hpp"
#include "demo/screens/card_grid.hpp"
#include "demo/screens/screens.hpp"

namespace demo {
namespace {

constexpr float kLeastPicture = 50;

struct Chapter {
  std::string_view title;
  std::string_view picture;
  std::string_view words;
};

constexpr std::array<Chapter, 4> kChapters{{
    {"The Tale", "king",
     "For a thousand years the beacon kept the fog out of the valley. Then the king grew tired, and put it out.\n\n"
     "Every hearth went cold that night but one. Its last ember is in your lantern, and it hums as you walk."},
    {"The Road", "hero",
     "Pick a path across the map. In a battle you have three flames a turn to spend on cards, and the sign over the "
     "foe shows what it will do next. Block lasts for one turn.\n\nKeys: 1 to 4 play a card, E ends the turn, and "
     "Escape pauses. Arrows and Enter reach every button."},
    {"The Dungeon", "keeper",
     "Click or tap the floor to walk, a door to go through, and a monster to fight it. Step out of a red ring before "
     "it fills. Clearing a room heals you.\n\nKeys: arrows or WASD walk, Space attacks, and E talks."},
    {"The Music", "grace",
     "This game has no music code. It reports facts, such as the screen, the room and your health, and Segue chooses "
     "the song from rules in a JSON file.\n\nTake the Tour to hear each transition, press F1 to watch the rules "
     "decide, or drop your own bank on the game."},
}};

void showChapters(const Stage& stage, Rect page, std::size_t& picked) {
  const std::size_t columns = stage.wide() ? 1 : stage.upright() ? 2 : 4;
  const Rect list = stage.wide()
                        ? page.cutLeft(180, 24).cutTop(4 * 54)
                        : page.cutTop(stage.upright() ? 2 * kTouchSize + 6 : kTouchSize, stage.upright() ? 12 : 6);
  for (std::size_t index = 0; index < kChapters.size(); ++index) {
    const Rect rect = list.cell(index, columns, kChapters.size() / columns, stage.wide() ? 8 : 6);
    if (stage.ui.button(kChapters[index].title, rect, {.selected = index == picked, .face = Face::tag})) picked = index;
  }
  const Chapter& chapter = kChapters[picked];
  stage.canvas.gradient(page, kParchment, mix(kParchment, kSepia, 0.2F), 6);
  stage.canvas.outline(page.inset(6), fade(kSepia, 0.5F), 3);
  page = page.inset(stage.pick(22, 18, 18), stage.pick(16, 14, 10));
  // On its side, the button above it is title enough.
  const float titleHeight = stage.sideways() ? 0 : 44;
  const float spare = page.h - titleHeight - stage.canvas.textHeight(chapter.words, Face::body, page.w);
  const Rect picture = stage.upright() ? page.cutTop(spare > kLeastPicture ? std::min(spare, 190.0F) : 0)
                                       : page.cutRight(std::clamp(page.w - 390, 0.0F, 190.0F), 14);
  const float size = std::min(picture.w, picture.h);
  if (size > kLeastPicture) stage.canvas.sprite(chapter.picture, picture.centred(size, size));
  page = page.centred(page.w, titleHeight + stage.canvas.textHeight(chapter.words, Face::body, page.w));
  if (titleHeight > 0) stage.ui.text(chapter.title, page.cutTop(titleHeight), {Face::heading, kSepia, kLeft, false});
  stage.ui.text(chapter.words, page, {Face::body, kNight, kLeft, false});
}

void showCards(const Stage& stage, Rect page, std::size_t& picked) {
  const CardGrid grid(stage, kCards.size());
  Rect note = page.cutBottom(stage.upright() ? page.h - grid.height() - 12 : 26, stage.pick(10, 12, 4));
  for (std::size_t index = 0; index < kCards.size(); ++index) {
    const Touch touch = stage.ui.area(kCards[index].name, grid.cell(page, index), {.selected = index == picked});
    if (touch.pressed || touch.focused) picked = index;
    const Rect shown = grid.cell(page, index).moved({0, stage.pick(-5, -1, -1) * touch.warmth});
    if (index == picked) stage.canvas.outline(shown.inset(stage.pick(-3, -2, -2)), kParchment, 9, 2);
    grid.draw(shown, kCards[index]);
  }
  if (stage.upright()) drawCard(stage.canvas, cardWithin(note.cutLeft(130, kGap)), kCards[picked]);
  stage.ui.text(std::string(kCards[picked].name) + ": " + std::string(kCards[picked].lore), note);
}

void showBeasts(const Stage& stage, Rect page, std::size_t& picked) {
  const Rect grid = stage.upright() ? page.cutTop(std::min(160.0F, page.h * 0.3F), 10)
                                    : page.cutLeft(stage.wide() ? 200 : 116, stage.wide() ? 24 : 8);
  for (std::size_t index = 0; index < kBestiary.size(); ++index) {
    const Rect rect = stage.upright() ? grid.cell(index, 4, 2, 8) : grid.cell(index, 2, 4, 8);
    const Touch touch = stage.ui.area(kBestiary[index]->name, rect, {.selected = index == picked});
    if (touch.pressed || touch.focused) picked = index;
    stage.canvas.gradient(rect, mix(kPlum, kEmber, index == picked ? 0.45F : 0.2F * touch.warmth), kNight, 8);
    stage.canvas.outline(rect, fade(kGold, index == picked ? 1 : 0.3F + 0.5F * touch.warmth), 8);
    const float size = std::min(rect.w, rect.h) - 8;
    stage.canvas.sprite(kBestiary[index]->id, rect.centred(size, size));
  }
  const Foe& foe = *kBestiary[picked];
  Rect words =
      stage.upright() ? page.cutBottom(150) : page.cutRight(page.w * (stage.wide() ? 0.5F : 0.6F)).centred(page.w, 200);
  const float size = std::min({page.w, page.h - 10, 300.0F});
  stage.canvas.glow(page.centre(), Vec{size, size} * 0.7F, fade(kTeal, 0.3F));
  stage.showFigure(Figure::of(foe, Figure::kBystander, page.centre() + Vec{0, size * 0.48F}, size / foe.stature));
  stage.ui.text(foe.name, words.cutTop(42), {stage.sideways() ? Face::label : Face::heading, kGold});
  Rect counts = words.cutTop(34, 6).centred(132, 34);
  drawCount(stage.canvas, counts, "heart", std::to_string(foe.health));
  drawCount(stage.canvas, counts, "sword", std::to_string(std::ranges::max(foe.moves, {}, &Move::damage).damage));
  stage.ui.text(foe.lore, words, {Face::body, kParchment, kTop});
}

}  // namespace

void showLibrary(const Stage& stage, Bookmarks& bookmarks) {
  stage.backdrop.show(stage.canvas, stage.area, "library",
                      [&](const Canvas& onto) { paintBookshelves(onto, stage.area); });
  const Screen screen = stage.game.screen();
  Rect room = stage.area.inset(stage.pick(20, 8, 8), stage.pick(14, 10, 8)).centred(920, stage.pick(580, 760, 340));
  const Rect tabs =
      stage.sideways() ? room.cutLeft(88, 8).centred(88, 220) : room.cutTop(kTouchSize, 12).centred(560, kTouchSize);
  const auto tab = [&](std::size_t index, std::string_view label, Screen target) {
    const ButtonStyle style{.selected = target == screen, .face = Face::tag};
    const Rect rect = stage.sideways() ? tabs.cell(index, 1, 4, 6) : tabs.cell(index, 4, 1, 6);
    if (stage.ui.button(label, rect, style) && target != screen) stage.game.show(target);
  };
  tab(0, "Library", Screen::library);
  tab(1, "Cards", Screen::cardLibrary);
  tab(2, "Bestiary", Screen::bestiary);
  tab(3, "Back", Screen::mainMenu);

  drawPanel(stage.canvas, room);
  const Rect page = room.inset(stage.wide() ? 22 : 12, stage.pick(20, 16, 12));
  if (screen == Screen::library) showChapters(stage, page, bookmarks.chapter);
  if (screen == Screen::cardLibrary) showCards(stage, page, bookmarks.card);
  if (screen == Screen::bestiary) showBeasts(stage, page, bookmarks.foe);
}

}  // namespace demo
