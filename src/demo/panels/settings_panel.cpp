#include "demo/panels/panels.hpp"
#include "demo/ui/wording.hpp"

namespace demo {
namespace {

constexpr std::size_t kBuiltInBuses = 3;
constexpr float kCheckboxes = 3;
constexpr float kRowGap = 2;
constexpr float kRowHeight = kTouchSize + kRowGap;
constexpr float kNoteHeight = 26;

void showNote(Ui& ui, Rect note, SettingsEdit::State state) {
  using State = SettingsEdit::State;
  if (state == State::previewing) ui.text("Apply keeps this. Back undoes it.", note, {Face::small, kMist});
  if (state == State::saving) ui.text("Saving…", note, {Face::small, kMist});
  if (state == State::saved) ui.text("Saved.", note, {Face::small, kLeaf});
  if (state == State::failed) ui.text("Not saved. It may be lost when the game closes.", note, {Face::small, kEmber});
}

struct Volume {
  std::string label;
  float* share;
};

std::vector<Volume> volumesOf(segue::Settings& settings, const std::vector<segue::BusView>& buses) {
  std::vector<Volume> volumes{{"Master", &settings.masterVolume},
                              {"Music", &settings.musicVolume},
                              {"Sound Effects", &settings.soundEffectsVolume}};
  for (std::size_t bus = kBuiltInBuses; bus < buses.size(); ++bus) {
    volumes.push_back(
        {titleOf(buses[bus].name), &settings.busVolumes.try_emplace(buses[bus].name, 1.0F).first->second});
  }
  return volumes;
}

/// A bank with more buses than there is room for has them a page at a time. Gives true if one has changed.
bool showVolumes(Ui& ui, Rect room, const std::vector<Volume>& volumes, std::size_t& first) {
  const auto rows = std::max<std::size_t>(2, static_cast<std::size_t>((room.h + 1) / kRowHeight));
  const bool paged = volumes.size() > rows;
  if (!paged || first >= volumes.size()) first = 0;
  const std::size_t end = paged ? std::min(first + rows - 1, volumes.size()) : volumes.size();
  bool changed = false;
  for (std::size_t index = first; index < end; ++index) {
    changed |= ui.slider(volumes[index].label, room.cutTop(kTouchSize, kRowGap), *volumes[index].share);
  }
  if (paged && ui.button("More Volumes", room.cutBottom(kRowHeight).cutTop(kTouchSize), {.face = Face::tag}))
    first = end;
  return changed;
}

}  // namespace

void showSettings(const Stage& stage, Soundtrack& soundtrack, std::size_t& firstVolume) {
  Ui& ui = stage.ui;
  SettingsEdit& edit = soundtrack.settingsEdit();
  segue::Settings settings = soundtrack.service().settings();
  const std::vector<Volume> volumes = volumesOf(settings, soundtrack.inspection().buses);

  const float volumesHeight = kRowHeight * static_cast<float>(volumes.size());
  const float othersHeight = kCheckboxes * kRowHeight + kButtonHeight;
  const float stackedHeight = volumesHeight + othersHeight + kNoteHeight;
  const bool stacked = stage.upright() || stackedHeight <= stage.panelRoom();
  Rect inside = stacked ? stage.showPanel("Settings", 540, stackedHeight)
                        : stage.showPanel("Settings", 720, std::max(volumesHeight, othersHeight) + kNoteHeight);
  Rect note = stacked ? Rect{} : inside.cutBottom(kNoteHeight);
  Rect others = stacked ? inside.cutBottom(othersHeight + kNoteHeight) : inside.cutRight(250, 24);
  const Rect buttons = others.cutBottom(kButtonHeight);
  if (stacked) note = others.cutBottom(kNoteHeight);

  bool changed = showVolumes(ui, inside, volumes, firstVolume);
  changed |= ui.checkbox("Mute", others.cutTop(kTouchSize, kRowGap), settings.muted);
  changed |= ui.checkbox("Mute When Unfocused", others.cutTop(kTouchSize, kRowGap), settings.muteWhenUnfocused);
  changed |= ui.checkbox("Mono", others.cutTop(kTouchSize, kRowGap), settings.mono);
  if (changed) edit.preview(settings);

  showNote(ui, note, edit.state());
  const bool previewing = edit.state() == SettingsEdit::State::previewing;
  if (ui.button("Apply", buttons.cell(0, 2, 1, kGap), {.primary = previewing})) edit.apply();
  if (ui.button("Back", buttons.cell(1, 2, 1, kGap))) stage.game.back();
}

}  // namespace demo
