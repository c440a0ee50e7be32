#include "demo/panels/panels.hpp"
#include "demo/ui/wording.hpp"

namespace demo {
namespace {

constexpr std::size_t kBuiltInBuses = 3;
constexpr float kRowHeight = 42;

void showNote(Ui& ui, Rect note, SettingsEdit::State state) {
  using State = SettingsEdit::State;
  if (state == State::previewing) ui.text("Apply keeps this. Back undoes it.", note, {Face::small, kMist});
  if (state == State::saving) ui.text("Saving…", note, {Face::small, kMist});
  if (state == State::saved) ui.text("Saved.", note, {Face::small, kLeaf});
  if (state == State::failed) ui.text("Not saved. This lasts until the game closes.", note, {Face::small, kEmber});
}

}  // namespace

void showSettings(const Stage& stage, Soundtrack& soundtrack) {
  Ui& ui = stage.ui;
  SettingsEdit& edit = soundtrack.settingsEdit();
  const std::vector<segue::BusView>& buses = soundtrack.inspection().buses;
  const std::size_t rows = std::max(kBuiltInBuses, buses.size()) + 3;
  Rect inside = stage.showPanel("Settings", 540, 184 + kRowHeight * static_cast<float>(rows));
  const Rect buttons = inside.cutBottom(kButtonHeight, 4);
  const Rect note = inside.cutBottom(26, 4);
  std::size_t row = 0;
  const auto nextRow = [&] { return inside.cell(row++, 1, rows, 4); };

  segue::Settings settings = soundtrack.service().settings();
  bool changed = ui.slider("Master", nextRow(), settings.masterVolume);
  changed |= ui.slider("Music", nextRow(), settings.musicVolume);
  changed |= ui.slider("Sound Effects", nextRow(), settings.soundEffectsVolume);
  for (std::size_t bus = kBuiltInBuses; bus < buses.size(); ++bus) {
    float& volume = settings.busVolumes.try_emplace(buses[bus].name, 1.0F).first->second;
    changed |= ui.slider(titleOf(buses[bus].name), nextRow(), volume);
  }
  changed |= ui.checkbox("Mute", nextRow(), settings.muted);
  changed |= ui.checkbox("Mute When Unfocused", nextRow(), settings.muteWhenUnfocused);
  changed |= ui.checkbox("Mono", nextRow(), settings.mono);
  if (changed) edit.preview(settings);

  showNote(ui, note, edit.state());
  const bool previewing = edit.state() == SettingsEdit::State::previewing;
  if (ui.button("Apply", buttons.cell(0, 2, 1, kGap), {.primary = previewing})) edit.apply();
  if (ui.button("Back", buttons.cell(1, 2, 1, kGap))) stage.game.back();
}

}  // namespace demo
