#include "demo/audio/commentary.hpp"
#include "demo/panels/panels.hpp"
#include "demo/ui/wording.hpp"

namespace demo {
namespace {

constexpr float kLeastPlaceWidth = 90;

void drawLantern(const Canvas& canvas, Rect square, float pulse) {
  canvas.glow(square.centre(), Vec{1, 1} * (26 + 14 * pulse), fade(kEmber, 0.3F + 0.7F * pulse));
  const int mark = canvas.mark();
  canvas.sprite("lantern", square.centred(34, 34));
  canvas.transform(mark, square.centre(), 0, 1 + 0.14F * pulse);
}

/// The whole file, with the part that loops between two marks.
void drawPlace(const Canvas& canvas, Rect row, const segue::NowPlaying& playing) {
  const Rect clock = row.cutRight(42, 6);
  const Rect bar = row.centred(row.w, 4);
  canvas.fill(bar, fade(kMist, 0.18F), 2);
  if (playing.track.empty()) return;
  canvas.caption(clockText(playing.positionSeconds), clock, {Face::tag, kMist, kLeft});
  if (playing.lengthSeconds <= 0) return;  // Its file is still arriving.
  const auto at = [&](double seconds) { return bar.at(static_cast<float>(seconds / playing.lengthSeconds), 0.5F); };
  const Vec now = at(playing.positionSeconds);
  const Vec start = at(playing.loopStartSeconds);
  canvas.fill({start.x, bar.y, at(playing.loopEndSeconds).x - start.x, bar.h}, fade(kTeal, 0.4F));
  canvas.gradient({bar.x, bar.y, now.x - bar.x, bar.h}, kGold, kEmber, 2);
  for (const Vec mark : {start, at(playing.loopEndSeconds)}) canvas.fill(Rect::around(mark, 2, 12), kTeal);
  canvas.diamond(now, 6, kParchment);
}

void drawBeatAndStems(const Canvas& canvas, Rect row, const Soundtrack& soundtrack) {
  const segue::NowPlaying& playing = soundtrack.playing();
  const std::vector<segue::LayerView> stems = soundtrack.stems();
  if (row.w > 190) row.cutRight(48);  // Where there is room, it ends with the bar above it.
  for (std::size_t stem = stems.size(); stems.size() > 1 && stem > 0 && row.w > 60; --stem) {
    canvas.fill(row.cutRight(12, 3).centred(12, 6), mix(fade(kMist, 0.2F), kTeal, stems[stem - 1].gain), 3);
  }
  if (stems.size() > 1 && row.w > 90)
    canvas.caption("stems", row.cutRight(42).moved({-3, -1}), {Face::small, kMist, kRight});
  for (int beat = 0; playing.bpm > 0 && beat < playing.beatsPerBar && row.w > 12; ++beat) {
    const bool now = static_cast<int>(playing.beat) % playing.beatsPerBar == beat;
    canvas.diamond(row.cutLeft(12).centre(), now ? 4 + 2 * soundtrack.pulse() : 3, now ? kGold : fade(kMist, 0.3F));
  }
}

StripButton showButtons(const Stage& stage, Rect row, const Tour& tour) {
  StripButton pressed = StripButton::none;
  std::size_t index = 0;
  const auto show = [&](std::string_view label, StripButton button, ButtonStyle style = {}) {
    style.face = Face::tag;
    if (stage.ui.button(label, row.cell(index++, 3, 1, stage.wide() ? 6 : 4), style)) pressed = button;
  };
  if (tour.running()) {
    const std::string count = std::to_string(tour.step() + 1) + " of " + std::to_string(Tour::length());
    show("Stop", StripButton::stopTour);
    show("Next", StripButton::nextStep, {.primary = true, .detail = count});
  } else {
    show("Tour", StripButton::startTour);
    show("Jump", StripButton::jump);
  }
  show("Inspect", StripButton::inspector);
  return pressed;
}

}  // namespace

StripButton showStrip(const Stage& stage, Rect strip, const Soundtrack& soundtrack, const Tour& tour) {
  const Canvas& canvas = stage.canvas;
  canvas.gradient(strip, kNight, kInk);
  canvas.fill({strip.x, strip.y, strip.w, 1}, fade(kGold, 0.5F));
  Rect names = strip.inset(stage.wide() ? 10 : 6, stage.pick(8, 5, 3));
  Rect lower = stage.upright() ? names.cutBottom(kTouchSize, 4) : Rect{};
  Rect& row = stage.upright() ? lower : names;
  const Rect buttons = row.cutRight(stage.wide() ? 270 : 212, stage.wide() ? 6 : 4);
  const bool canReturn = stage.onDetour && !tour.running();
  const Rect wayBack = canReturn ? names.cutRight(stage.wide() ? 86 : 68, 4) : Rect{};
  Rect place = stage.upright() ? lower.inset(3, 0) : names.cutRight(std::min(names.w - 290, names.w * 0.46F), 12);

  drawLantern(canvas, names.cutLeft(40, stage.wide() ? 8 : 4), stage.pulse);
  const auto [title, why] = commentOn(soundtrack.status(), soundtrack.playing(), soundtrack.inspection());
  canvas.caption(title, names.cutTop(24), {Face::label, kGold, kLeft});
  canvas.caption(why, names, {Face::small, kMist, kLeft});
  stage.ui.describe("Now playing: " + title + ". " + why);
  if (place.w > kLeastPlaceWidth) {
    drawPlace(canvas, place.cutTop(place.h * 0.55F).moved({4, 2}), soundtrack.playing());
    drawBeatAndStems(canvas, place, soundtrack);
  }

  const bool returning = canReturn && stage.ui.button("Return", wayBack, {.selected = true, .face = Face::tag});
  const StripButton pressed = showButtons(stage, buttons, tour);
  return returning ? StripButton::endDetour : pressed;
}

void showTourCaption(const Stage& stage, Rect band, const Tour& tour) {
  stage.canvas.fill(band, mix(kInk, kTeal, 0.16F));
  Rect bar = band.cutTop(2);
  stage.canvas.fill(bar, fade(kTeal, 0.3F));
  stage.canvas.fill(bar.cutLeft(bar.w * tour.stepProgress()), kTeal);
  stage.ui.text(tour.caption(), band.inset(8, 0), {stage.wide() ? Face::body : Face::small});
}

}  // namespace demo
