#include "demo/paint/ornaments.hpp"
#include "demo/screens/screens.hpp"

namespace demo {
namespace {

float menuHorizon(const Stage& stage) { return stage.upright() ? stage.area.h - 330 : stage.area.h * 0.8F; }

std::string whereIs(const Progress& progress) {
  if (!progress.picks.empty()) return "At " + std::string(kTrail[progress.picks.front()].name);
  return progress.run.path.empty() ? "Setting out" : "Past " + std::string(kTrail[progress.run.path.back()].name);
}

void showSavedRun(const Stage& stage, Rect box, const std::optional<Progress>& saved) {
  stage.canvas.fill(box, fade(kPlum, 0.35F), 8);
  stage.canvas.outline(box, fade(kGold, 0.25F), 8);
  box = box.inset(10);
  stage.canvas.sprite("hero", box.cutLeft(84, 4).centred(84, 84), {.tint = saved ? kWhite : fade(kInk, 0.7F)});
  box = box.centred(box.w, saved ? 64 : 32);
  stage.ui.text(saved ? whereIs(*saved) : "No run", box.cutTop(32), {Face::label, kGold, kLeft});
  if (!saved) return;
  Game loaded(0);
  loaded.resumeRun(*saved);
  drawCount(stage.canvas, box, "heart", std::to_string(loaded.run().health.now));
  drawCount(stage.canvas, box, "coin", std::to_string(loaded.run().gold));
  drawCount(stage.canvas, box, "deck", std::to_string(loaded.run().deck.size()));
}

std::string_view noteOn(SaveSlot::State state, bool hasRun) {
  switch (state) {
    case SaveSlot::State::empty:
      return hasRun ? "The slot is empty." : "The slot is empty. Start a run, then save it from the map.";
    case SaveSlot::State::damaged:
      return "The saved run is damaged and cannot be loaded. Saving will replace it.";
    case SaveSlot::State::justSaved:
      return "Saved.";
    case SaveSlot::State::saveFailed:
      return "The run could not be saved: storage is full or forbidden.";
    case SaveSlot::State::holding:
      break;
  }
  return "A run is waiting.";
}

/// Cuts it from the top of `column`.
void showName(const Stage& stage, Rect& column) {
  const Rect title = column.cutTop(stage.pick(100, 70, 62));
  stage.canvas.glow(title.centre(), {title.w * 0.6F, title.h * 0.8F}, fade(kEmber, 0.22F + 0.08F * stage.pulse));
  stage.ui.text("Embersong", title, {Face::title, rgb(0xffe2a6)});
  drawRule(stage.canvas, column.cutTop(10, 4).inset(30, 0));
  const Rect motto = column.cutTop(26, 34);
  // On a short phone the sun is behind it.
  if (stage.upright()) stage.canvas.fill(motto.centred(290, 26), fade(kInk, 0.6F), 13);
  stage.ui.text("Carry the last ember to the beacon", motto);
}

/// A phone on its side has no room for the menu beneath the title.
Rect showTitleBeside(const Stage& stage, float horizon) {
  Rect column = stage.area.inset(12, 0).centred(720, 250);
  const Rect menu = column.cutRight(290, 12).centred(290, 240).moved({0, 4});
  stage.showFigure({.feet = {column.at(0.5F, 0).x, horizon + 44}, .size = 116});
  showName(stage, column);
  return menu;
}

}  // namespace

void showMenuScenery(const Stage& stage) {
  const float horizon = menuHorizon(stage);
  stage.showLand(kDusk, horizon);
  const Vec beacon = beaconPlace(stage.area, kDusk, horizon);
  stage.canvas.glow(beacon, Vec{46, 46} * (1 + 0.5F * stage.pulse), fade(kEmber, 0.45F + 0.3F * stage.pulse));
  stage.canvas.glow(beacon, {11, 13}, kGold);
}

Rect showTitle(const Stage& stage) {
  showMenuScenery(stage);
  const Rect area = stage.area;
  const float horizon = menuHorizon(stage);
  if (stage.sideways()) return showTitleBeside(stage, horizon);
  stage.showFigure({.feet = stage.upright() ? Vec{area.w * 0.26F, horizon + 34} : Vec{area.w * 0.61F, horizon + 72},
                    .size = stage.upright() ? std::min(124.0F, horizon - 96) : 176.0F});

  Rect column = stage.upright() ? area.inset(16) : Rect{area.w * 0.06F, area.h / 2 - 240, 470, 480};
  if (stage.upright()) column.cutTop(std::max(0.0F, horizon - 280) * 0.3F);
  showName(stage, column);
  return stage.upright() ? column.cutBottom(260).centred(420, 260) : column.cutTop(280).centred(340, 280);
}

void showMainMenu(const Stage& stage) {
  Game& game = stage.game;
  Ui& ui = stage.ui;
  Rect menu = showTitle(stage);
  Rect first = menu.cutTop(52, kGap);
  if (game.hasRun() && ui.button("Continue", first.cutLeft((first.w - kGap) / 2, kGap), {.primary = true})) {
    game.continueRun();
  }
  if (ui.button("New Run", first, {.primary = !game.hasRun()})) {
    stage.askIf(game.hasRun(), {"Start a New Run?", "The run that you are playing will be lost.", "Start Anew",
                                [&game] { game.startRun(); }});
  }
  if (ui.button("The Dungeon", menu.cutTop(52, 2 * kGap))) game.show(Screen::dungeon);

  const auto link = [&](std::string_view label, Rect rect, Screen screen) {
    if (ui.button(label, rect, {.face = Face::tag})) game.show(screen);
  };
  const Rect shelf = menu.cutTop(kButtonHeight, kGap);
  link("Library", shelf.cell(0, 3, 1, kGap), Screen::library);
  link("Cards", shelf.cell(1, 3, 1, kGap), Screen::cardLibrary);
  link("Bestiary", shelf.cell(2, 3, 1, kGap), Screen::bestiary);
  const Rect last = menu.cutTop(kButtonHeight);
  link("Save / Load", last.cell(0, 2, 1, kGap), Screen::saveLoad);
  link("Settings", last.cell(1, 2, 1, kGap), Screen::settings);
}

void showSaveLoad(const Stage& stage, SaveSlot& slot) {
  Ui& ui = stage.ui;
  showMenuScenery(stage);
  Rect inside = stage.showPanel("Save / Load", 520, 230);
  const Rect buttons = inside.cutBottom(kButtonHeight, 8);
  ui.text(noteOn(slot.state(), stage.game.hasRun()), inside.cutBottom(48, 4), {Face::body, kMist});
  showSavedRun(stage, inside, slot.progress());

  Game& game = stage.game;
  if (ui.button("Save", buttons.cell(0, 3, 1, kGap), {.enabled = game.hasRun()})) {
    slot.refresh();
    stage.askIf(slot.state() != SaveSlot::State::empty && slot.progress() != game.progress(),
                {"Save Over It?", "The run that is in the slot will be lost.", "Save Over",
                 [&game, &slot] { slot.save(*game.progress()); }});
  }
  if (ui.button("Load", buttons.cell(1, 3, 1, kGap), {.enabled = slot.progress().has_value()})) {
    stage.askIf(game.hasRun() && slot.progress() != game.progress(),
                {"Load This Run?", "The run that you are playing will be lost.", "Load It",
                 [&game, saved = *slot.progress()] { game.resumeRun(saved); }});
  }
  if (ui.button("Back", buttons.cell(2, 3, 1, kGap))) stage.game.back();
}

void showPauseMenu(const Stage& stage) {
  const Rect inside = stage.showPanel("Paused", 360, 168);
  if (stage.ui.button("Resume", inside.cell(0, 1, 3, kGap), {.primary = true})) stage.game.setPause(Pause::none);
  if (stage.ui.button("Settings", inside.cell(1, 1, 3, kGap))) stage.game.setPause(Pause::settings);
  if (stage.ui.button("Exit to Main Menu", inside.cell(2, 1, 3, kGap))) stage.game.show(Screen::mainMenu);
}

}  // namespace demo
