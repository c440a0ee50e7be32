#include "demo/audio/commentary.hpp"
#include "demo/panels/panels.hpp"
#include "demo/ui/wording.hpp"

namespace demo {
namespace {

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
  if (playing.lengthSeconds <= 0) return;
  canvas.caption(clockText(playing.positionSeconds), clock, {Face::tag, kMist, kLeft});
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
  row.cutRight(48);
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

}  // namespace

StripButton showStrip(const Stage& stage, Rect strip, const Soundtrack& soundtrack) {
  const Canvas& canvas = stage.canvas;
  canvas.gradient(strip, kNight, kInk);
  canvas.fill({strip.x, strip.y, strip.w, 1}, fade(kGold, 0.5F));
  Rect rest = strip.inset(10, 8);
  Rect names = stage.portrait ? rest.cutTop(42, 6) : rest.cutLeft(rest.w * 0.38F, 16);
  const Rect wayBack = stage.onDetour ? names.cutRight(80, 4).centred(80, 38) : Rect{};
  drawLantern(canvas, names.cutLeft(40, 8), stage.pulse);
  const auto [title, why] = commentOn(soundtrack.status(), soundtrack.playing(), soundtrack.inspection());
  canvas.caption(title, names.cutTop(24), {Face::label, kGold, kLeft});
  canvas.caption(why, names, {Face::small, kMist, kLeft});
  stage.ui.describe("Now playing: " + title + ". " + why);

  const Rect buttons = rest.cutRight(stage.portrait ? 204 : 270, stage.portrait ? 2 : 16).centred(270, 38);
  drawPlace(canvas, rest.cutTop(rest.h * 0.55F).moved({4, 2}), soundtrack.playing());
  drawBeatAndStems(canvas, rest, soundtrack);
  const auto pressed = [&](std::string_view label, std::size_t index) {
    return stage.ui.button(label, buttons.cell(index, 3, 1, 6), {.face = Face::tag});
  };
  StripButton button = StripButton::none;
  if (stage.onDetour && stage.ui.button("Return", wayBack, {.selected = true, .face = Face::tag})) {
    button = StripButton::endDetour;
  }
  if (pressed("Tour", 0)) button = StripButton::tour;
  if (pressed("Jump", 1)) button = StripButton::jump;
  if (pressed("Inspect", 2)) button = StripButton::inspector;
  return button;
}

}  // namespace demo
