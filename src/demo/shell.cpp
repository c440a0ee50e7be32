#include "demo/shell.hpp"

#include <imgui_internal.h>

namespace demo {
namespace {

constexpr float kLongestTickSeconds = 0.1F;
constexpr float kCurtainSeconds = 0.3F;
/// How long the menu waits for the bank, and for the rest of the sound.
constexpr float kPatienceWithBankSeconds = 3;
constexpr float kPatienceSeconds = 10;
constexpr ImGuiWindowFlags kBareWindow = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                                         ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollWithMouse |
                                         ImGuiWindowFlags_NoBringToFrontOnFocus;

bool anythingHeld() {
  for (int key = ImGuiKey_NamedKey_BEGIN; key < ImGuiKey_NamedKey_END; ++key) {
    if (ImGui::IsKeyDown(static_cast<ImGuiKey>(key))) return true;
  }
  return false;
}

}  // namespace

bool Shell::tuneUp(float secondsSinceOpening) {
  secondsLoading_ = std::min(secondsSinceOpening, kPatienceWithBankSeconds);
  soundtrack_.update(game_, {}, Shape::wide, false, 0);
  const segue::MusicState music = soundtrack_.playing().state;
  const bool isComing = music == segue::MusicState::loading || music == segue::MusicState::playing;
  const bool awaitsMusic = soundtrack_.status() == segue::Status::playing && isComing && soundtrack_.starts().empty();
  return secondsLoading_ < kPatienceWithBankSeconds && (soundtrack_.status() == segue::Status::loading || awaitsMusic);
}

Description Shell::frame(const Layout& layout, const Atlas& atlas, Sprites& sprites, Backdrop& backdrop) {
  const ImGuiIO& io = ImGui::GetIO();
  Description description{.pixels = {io.DisplaySize.x, io.DisplaySize.y}};
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize({layout.gamePixels.x, layout.gamePixels.y});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::Begin("game", nullptr, kBareWindow);
  ImGui::PopStyleVar();
  if (!inspecting_ && !ImGui::IsWindowFocused()) ImGui::SetWindowFocus();

  const Canvas canvas(*ImGui::GetWindowDrawList(), layout.scale, atlas, sprites, description.lettering);
  clickGuard_.update(layout.scale);
  Ui ui(canvas, clickGuard_, description);
  Rect area{0, 0, layout.gamePixels.x / layout.scale, layout.gamePixels.y / layout.scale};
  const Rect strip = area.cutBottom(stripHeight(layout.shape));
  if (tour_.running()) {
    // The screen gives way to the caption as far as it can, and the rest lies over its foot.
    const float spare = strip.bottom() - Layout::designOf(layout.shape).least.y;
    area.cutBottom(std::clamp(spare, 0.0F, tourCaptionHeight(layout.shape)));
  }
  const auto seconds = static_cast<float>(ImGui::GetTime());
  const bool inspectorShown = inspecting_;
  showLayers(
      {game_, ui, canvas, backdrop, echoes_, dialog_, area, layout.shape, seconds, soundtrack_.pulse(), jump_.active()},
      strip, inspecting_ && !layout.inspectorBeside);
  ui.finish();
  ImGui::End();

  if (inspectorShown) {
    float& smallest = description.lettering.smallestEmPixels;
    smallest = std::min(smallest, atlas.emPixels(Face::inspector));
    const Rect beside{layout.gamePixels.x, 0, io.DisplaySize.x - layout.gamePixels.x, io.DisplaySize.y};
    const Rect over{0, 0, io.DisplaySize.x, strip.y * layout.scale};
    if (!inspector_.show(layout.inspectorBeside ? beside : over, soundtrack_, description)) inspecting_ = false;
  }
  description.awaitsDoubleClick = clickGuard_.armed();
  description.audio = describeAudio();
  advance(io.DeltaTime, layout.shape, ui.buttonPressed());
  return description;
}

void Shell::showLayers(const Stage& stage, Rect strip, bool covered) {
  Ui& ui = stage.ui;
  const Pause pause = game_.pause();
  const bool settingsShown = game_.screen() == Screen::settings || pause == Pause::settings;
  const bool inviting = inviting_;
  const bool dialogShown = inDialog();
  const bool playable = !covered && !dialogShown && !tour_.running();

  ui.setLive(playable && pause == Pause::none);
  if (inviting) {
    showInvitation(stage);
  } else {
    showScreen(stage);
  }
  if (pause != Pause::none) stage.dim();
  ui.setLive(playable);
  if (pause == Pause::menu) showPauseMenu(stage);
  if (settingsShown) {
    showSettings(stage, soundtrack_, bookmarks_.volume);
  } else {
    soundtrack_.settingsEdit().leave();
  }
  stage.canvas.fill(stage.area, fade(kInk, curtain_));

  ui.setLive(!covered);
  const float captionHeight = tourCaptionHeight(stage.shape);
  if (tour_.running()) showTourCaption(stage, {0, strip.y - captionHeight, strip.w, captionHeight}, tour_);
  if (dialogShown) showDialog(stage, jump_);
  showNotices(stage, notices_);

  ui.setLive(!inviting);
  obey(showStrip(stage, strip, soundtrack_, tour_), covered);
  obeyKeys(ui);
}

void Shell::obey(StripButton button, bool covered) {
  if (button == StripButton::inspector) inspecting_ = !inspecting_;
  if (button == StripButton::inspector || button == StripButton::none) return;
  const bool listShown = std::holds_alternative<JumpList>(dialog_) && !covered;
  dialog_ = {};
  // An inspector that covers the game makes way, except to follow the tour.
  if (covered && button != StripButton::nextStep) inspecting_ = false;
  if (button == StripButton::endDetour) jump_.end(game_);
  if (button == StripButton::startTour) tour_.start(game_);
  if (button == StripButton::stopTour) tour_.stop(game_);
  if (button == StripButton::nextStep) tour_.next(game_);
  if (button == StripButton::jump && !listShown) dialog_ = JumpList{};
}

void Shell::showScreen(const Stage& stage) {
  switch (game_.screen()) {
    case Screen::mainMenu:
      return showMainMenu(stage);
    case Screen::settings:
      return showMenuScenery(stage);
    case Screen::saveLoad:
      return showSaveLoad(stage, slot_);
    case Screen::library:
    case Screen::cardLibrary:
    case Screen::bestiary:
      return showLibrary(stage, bookmarks_);
    case Screen::map:
      return showMap(stage);
    case Screen::battle:
      return showBattle(stage);
    case Screen::dungeon:
      return showDungeon(stage);
    default:
      return showEncounter(stage);
  }
}

void Shell::showInvitation(const Stage& stage) {
  const Rect room = showTitle(stage);
  const segue::Status status = soundtrack_.status();
  if (status == segue::Status::waitingForGesture) {
    const Rect box = room.centred(room.w, 100);
    stage.canvas.glow(box.centre(), {box.w * 0.8F, 90}, fade(kInk, 0.7F));
    stage.ui.text("Click, tap or press a key\nto wake the music", box,
                  {Face::body, fade(kGold, 0.8F + 0.2F * std::sin(stage.seconds * 3))});
  }
  // The gesture may reach Segue first, so the menu also waits until all of it has been used up here.
  const bool held = anythingHeld();
  const bool nothingToWake = status == segue::Status::playing || status == segue::Status::noDevice;
  const float patienceSeconds =
      soundtrack_.inspection().bankRevision == 0 ? kPatienceWithBankSeconds : kPatienceSeconds;
  invited_ = invited_ || held || nothingToWake || secondsLoading_ > patienceSeconds;
  inviting_ = !invited_ || held || !GImGui->InputEventsQueue.empty();
}

void Shell::obeyKeys(const Ui& ui) {
  if (ui.keyPressed(ImGuiKey_F1)) inspecting_ = !inspecting_;
  // Dear ImGui shows where the keyboard is only after a move, and ignores Enter until then.
  if (ui.keyPressed(ImGuiKey_Enter)) GImGui->NavDisableHighlight = false;
  if (!ui.keyPressed(ImGuiKey_Escape)) return;
  if (inDialog()) {
    dialog_ = {};
  } else if (tour_.running()) {
    tour_.stop(game_);
  } else {
    game_.back();
  }
}

void Shell::advance(float seconds, Shape shape, bool buttonPressed) {
  const float tick = std::min(seconds, kLongestTickSeconds);
  tour_.tick(tick, game_);
  if (!inDialog()) game_.tick(tick);
  if (!tour_.running() && jump_.active() && game_.screen() == Screen::mainMenu) jump_.endAtMenu(game_);
  if (soundtrack_.status() == segue::Status::loading) secondsLoading_ += tick;
  notices_.age(tick);

  curtain_ = std::max(0.0F, curtain_ - seconds / kCurtainSeconds);
  echoes_.age(tick);
  if (const std::pair scene{game_.visit(), game_.dungeon().chamber()}; scene != scene_) {
    scene_ = scene;
    curtain_ = 0.8F;
    echoes_.clear();
    if (game_.screen() == Screen::saveLoad) slot_.refresh();
  }
  const Happenings happenings = std::exchange(game_.happenings(), {});
  echoes_.add(happenings);
  soundtrack_.update(game_, happenings, shape, buttonPressed, tick);
  inspector_.record(soundtrack_, seconds);
  // It comes last, so that a new screen is saved with its own music.
  if (!tour_.running() && !jump_.active() && !autosave_.keep(game_)) {
    notices_.post("Storage is full or forbidden, so this run lasts only until the game closes.", false);
  }
}

Description::Audio Shell::describeAudio() const {
  const segue::NowPlaying& playing = soundtrack_.playing();
  Description::Audio audio{.status = std::string(segue::nameOf(soundtrack_.status())),
                           .track = playing.track,
                           .held = playing.heldTrack,
                           .pending = playing.pendingTrack,
                           .starts = soundtrack_.starts(),
                           .problems = soundtrack_.problems()};
  for (const auto& [name, value] : soundtrack_.inspection().facts) audio.facts[name] = value.toText();
  for (const segue::LayerView& stem : soundtrack_.stems()) audio.stems += stem.gain > 0 ? 1 : 0;
  return audio;
}

}  // namespace demo
