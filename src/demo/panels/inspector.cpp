#include "demo/panels/inspector.hpp"

#include <imgui_internal.h>

#include <cmath>

#include "demo/audio/readout.hpp"
#include "demo/ui/ui.hpp"
#include "demo/ui/wording.hpp"

namespace demo {
namespace {

constexpr float kMeterFloorDb = -60;

float ems(float count) { return count * ImGui::GetFontSize(); }
float decibels(float gain) { return std::max(kMeterFloorDb, 20 * std::log10(gain)); }

/// Names come from the bank, so they never pass through a format string or a label.
void write(const std::string& words, Colour colour = kParchment) {
  ImGui::PushStyleColor(ImGuiCol_Text, colour);
  ImGui::TextWrapped("%s", words.c_str());
  ImGui::PopStyleColor();
}

void section(const char* title) {
  ImGui::PushStyleColor(ImGuiCol_Text, kGold);
  ImGui::SeparatorText(title);
  ImGui::PopStyleColor();
}

/// The width of each of that many widgets in a row.
float shareOfRow(float count) {
  return (ImGui::GetContentRegionAvail().x - (count - 1) * ImGui::GetStyle().ItemSpacing.x) / count;
}

bool button(const char* label, float width, Description& description) {
  const bool pressed = ImGui::Button(label, {width, 0});
  describeLastItem(description, "button", label);
  return pressed;
}

/// A finger has no wheel, so a drag up or down scrolls the window, and lets go of any widget that it began on.
/// Call it before the widgets, since a flick may move and end within one frame.
void scrollByDragging() {
  ImGuiWindow* window = ImGui::GetCurrentWindow();
  const ImGuiIO& io = ImGui::GetIO();
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left) && !ImGui::IsMouseReleased(ImGuiMouseButton_Left)) return;
  const ImVec2 start = io.MouseClickedPos[ImGuiMouseButton_Left];
  const bool upOrDown = std::abs(io.MousePos.y - start.y) > std::max(ems(0.6F), std::abs(io.MousePos.x - start.x));
  if (!upOrDown || !window->InnerRect.Contains(start)) return;
  if (!ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem | ImGuiHoveredFlags_ChildWindows |
                              ImGuiHoveredFlags_NoPopupHierarchy)) {
    return;
  }
  ImGui::ClearActiveID();
  ImGui::SetScrollY(ImGui::GetScrollY() - io.MouseDelta.y);
}

void showRule(const segue::RuleView& rule, std::size_t index, Description& description) {
  const bool won = rule.verdict == segue::Verdict::won;
  const bool lost = rule.verdict == segue::Verdict::lost;
  const std::string why = lost ? rule.whyLost : (rule.when.empty() ? "always" : rule.when);
  ImGui::TableNextRow();
  if (won) ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg0, mix(kNight, kEmber, 0.35F));
  ImGui::TableNextColumn();
  write(std::to_string(index) + "  " + rule.action, won ? kGold : kMist);
  ImGui::TableNextColumn();
  write((won ? "wins: " : "") + why, won ? kParchment : lost ? mix(kBlood, kMist, 0.5F) : kMist);
  ImGui::SetItemTooltip("when %s", rule.when.c_str());
  if (won || lost) description.texts.push_back("Rule " + std::to_string(index) + (won ? " wins: " : " lost: ") + why);
}

/// Those that were tried, or else those that were not.
void showRuleTable(const segue::Inspection& inspection, bool tried, Description& description) {
  if (!ImGui::BeginTable("rules", 2, ImGuiTableFlags_PadOuterX)) return;
  ImGui::TableSetupColumn("action", ImGuiTableColumnFlags_WidthFixed, ems(7.4F));
  ImGui::TableSetupColumn("why", ImGuiTableColumnFlags_WidthStretch);
  for (std::size_t index = 0; index < inspection.rules.size(); ++index) {
    const segue::RuleView& rule = inspection.rules[index];
    if ((rule.verdict != segue::Verdict::notReached) == tried) showRule(rule, index, description);
  }
  ImGui::EndTable();
}

void showRules(const segue::Inspection& inspection, Description& description) {
  if (inspection.overridden) write("A call to playMusic overrides these.", kEmber);
  showRuleTable(inspection, true, description);
  const auto untried = std::ranges::count(inspection.rules, segue::Verdict::notReached, &segue::RuleView::verdict);
  if (untried == 0) return;
  const bool open = ImGui::TreeNodeEx("untried", ImGuiTreeNodeFlags_CollapsingHeader, "%d more, not reached",
                                      static_cast<int>(untried));
  describeLastItem(description, "button", "Rules not reached", open ? 1 : 0);
  if (open) showRuleTable(inspection, false, description);
}

/// Each of the bank's other channels has a line, for the rule that wins there.
void showChannels(const segue::Inspection& inspection, Description& description) {
  for (const segue::ChannelView& channel : inspection.channels) {
    write(wordsFor(channel), kGold);
    description.texts.push_back(wordsFor(channel));
  }
}

/// Its height is fixed, so that what is beneath it stays still. Lines that do not fit are cut off.
void showInBox(const char* id, const std::string& words, float lines, Colour colour) {
  ImGui::BeginChild(id, {0, ems(lines)}, ImGuiChildFlags_None,
                    ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs);
  ImGui::PushStyleColor(ImGuiCol_Text, colour);
  ImGui::TextUnformatted(words.c_str());
  ImGui::PopStyleColor();
  ImGui::EndChild();
}

void showTracks(const segue::Inspection& inspection, Description& description) {
  std::string words;
  for (const segue::TrackView& view : inspection.tracks) {
    description.texts.push_back(wordsFor(view));
    words += wordsFor(view) + ", " + clockText(view.positionSeconds);
    if (view.bpm > 0 && view.beat >= 0) {
      words += ", bar " + std::to_string(static_cast<int>(view.beat / view.beatsPerBar) + 1);
    }
    if (view.state == segue::TrackState::waiting && inspection.secondsUntilChange) {
      words += ", in " + std::to_string(std::lround(*inspection.secondsUntilChange * 1000)) + " ms";
    }
    words += "\n";
  }
  showInBox("tracks", words, 4, kMist);
  const std::string stingers = wordsFor(inspection.stingers);
  showInBox("stingers", stingers, 1, kEmber);
  if (!stingers.empty()) description.texts.push_back(stingers);
}

void showEvents(const Soundtrack& soundtrack, Description& description) {
  const int sampleRate = std::max(1, soundtrack.inspection().sampleRate);
  std::string words;
  for (const EventLog::Line& line : soundtrack.events().lines()) {
    description.texts.push_back(line.words());
    words += clockText(static_cast<double>(line.frame) / sampleRate) + "  " + line.words() + "\n";
  }
  showInBox("events", words, EventLog::kMostLines, kMist);
}

void showBus(const segue::BusView& bus, Description& description) {
  const std::string duck = duckWordsFor(bus);
  ImGui::TextUnformatted(bus.name.c_str());
  ImGui::SameLine(ems(6));
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
  ImGui::ProgressBar(1 - decibels(bus.peak) / kMeterFloorDb, {-ems(3.2F), 0}, "");
  ImGui::PopStyleVar();
  if (!duck.empty()) {
    // It lies over the meter, since a line of its own would move the buttons below with every duck.
    const ImVec2 last = ImGui::GetItemRectMax();
    const ImVec2 first{last.x - ImGui::CalcTextSize(duck.c_str()).x, ImGui::GetItemRectMin().y};
    ImGui::GetWindowDrawList()->AddRectFilled(first, last, fade(kNight, 0.8F));
    ImGui::GetWindowDrawList()->AddText(first, kGold, duck.c_str());
    description.texts.push_back(bus.name + ": " + duck);
  }
  ImGui::SameLine();
  ImGui::Text("%.0f dB", decibels(bus.peak));
  ImGui::Indent(ems(1));
  for (const segue::MixView& value : bus.mix) {
    write(wordsFor(value), value.setBy.empty() ? kMist : kGold);
    description.texts.push_back(bus.name + ": " + wordsFor(value));
  }
  ImGui::Unindent(ems(1));
}

void showMixer(const segue::Inspection& inspection, Description& description) {
  for (const segue::BusView& bus : inspection.buses) showBus(bus, description);
  constexpr double kMegabyte = 1e6;
  ImGui::PushStyleColor(ImGuiCol_Text, kMist);
  ImGui::Text("%d voices, limiter %.1f dB", inspection.voices, decibels(inspection.limiterGain));
  ImGui::Text("Memory: tracks %.1f MB, sounds %.1f MB", static_cast<double>(inspection.trackBytes) / kMegabyte,
              static_cast<double>(inspection.soundBytes) / kMegabyte);
  ImGui::Text("Render load %.1f%%, %d Hz, latency %.0f ms", 100 * inspection.renderLoad, inspection.sampleRate,
              1000 * inspection.latencySeconds);
  ImGui::PopStyleColor();
}

/// A select box. Gives the name that was picked, or null.
const std::string* pickName(const char* prompt, const std::vector<std::string>& names, float width,
                            Description& description) {
  const std::string* picked = nullptr;
  const float rowHeight = ImGui::GetFrameHeight();
  ImGui::PushID(prompt);
  ImGui::SetNextItemWidth(width);
  if (ImGui::BeginCombo("##names", prompt, ImGuiComboFlags_HeightLarge)) {
    scrollByDragging();
    for (std::size_t index = 0; index < names.size(); ++index) {
      ImGui::PushID(static_cast<int>(index));
      const float top = ImGui::GetCursorPosY();
      if (ImGui::Selectable("##name", false, ImGuiSelectableFlags_None, {0, rowHeight})) picked = &names[index];
      describeLastItem(description, "option", names[index]);
      ImGui::SameLine(0, 0);
      ImGui::SetCursorPosY(top + ImGui::GetStyle().FramePadding.y);
      ImGui::TextUnformatted(names[index].c_str());
      ImGui::PopID();
    }
    ImGui::EndCombo();
  }
  describeLastItem(description, "combobox", prompt);
  ImGui::PopID();
  return picked;
}

void showBank(Soundtrack& soundtrack, Description& description) {
  segue::AudioService& audio = soundtrack.service();
  const segue::Inspection& inspection = soundtrack.inspection();
  const float half = shareOfRow(2);
  const float third = shareOfRow(3);
  write(soundtrack.bankPath(), kMist);
  if (const auto* name = pickName("Play music", inspection.musicNames, half, description)) audio.playMusic(*name);
  ImGui::SameLine();
  if (const auto* name = pickName("Play sound", inspection.soundNames, half, description)) audio.playSound(*name);
  if (button("Next track", third, description)) audio.skip();
  ImGui::SameLine();
  if (button("Follow rules", third, description)) audio.releaseMusic();
  ImGui::SameLine();
  if (button("Stop sounds", third, description)) audio.stopSounds();
  write("Drop a bank and its audio files on the game to hear them. Nothing is uploaded.", kMist);
}

}  // namespace

void Inspector::applyStyle(float scale) {
  ImGuiStyle& style = ImGui::GetStyle();
  style = {};
  style.WindowPadding = {12, 10};
  style.FramePadding = {8, 0};
  style.SeparatorTextPadding = {0, 3};
  style.SeparatorTextBorderSize = 1;
  style.ItemSpacing = {4, 4};
  style.CellPadding = {4, 1};
  style.FrameRounding = style.GrabRounding = style.PopupRounding = 4;
  style.WindowBorderSize = 0;
  style.ScaleAllSizes(scale);
  style.FramePadding.y = std::ceil((kTouchSize * scale - ImGui::GetIO().FontDefault->FontSize) / 2);
  const auto paint = [&style](Colour colour, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(colour);
  };
  paint(kParchment, {ImGuiCol_Text, ImGuiCol_NavHighlight});
  paint(kInk, {ImGuiCol_WindowBg, ImGuiCol_ScrollbarBg});
  paint(kNight, {ImGuiCol_FrameBg, ImGuiCol_PopupBg});
  paint(kPlum, {ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive,
                ImGuiCol_ScrollbarGrab, ImGuiCol_Separator});
  paint(mix(kPlum, kEmber, 0.35F), {ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive, ImGuiCol_HeaderHovered,
                                    ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg});
  paint(kEmber, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
  paint(kTeal, {ImGuiCol_PlotHistogram});
}

bool Inspector::show(Rect pixels, Soundtrack& soundtrack, Description& description) {
  const segue::Inspection& inspection = soundtrack.inspection();
  ImGui::SetNextWindowPos({pixels.x, pixels.y});
  ImGui::SetNextWindowSize({pixels.w, pixels.h});
  ImGui::Begin("inspector", nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
  scrollByDragging();
  ImGui::AlignTextToFramePadding();
  write("Segue inspector", kGold);
  ImGui::SameLine(ImGui::GetContentRegionMax().x - ems(4));
  const bool closing = ImGui::Button("Close", {ems(4), 0});
  describeLastItem(description, "button", "Close inspector");

  if (soundtrack.playsDroppedFiles() && button("Play the game's own music", shareOfRow(1), description)) {
    soundtrack.restoreOwnBank();
  }
  if (!soundtrack.problems().empty()) section("Problems");
  for (const std::string& problem : soundtrack.problems()) {
    write(problem, mix(kBlood, kParchment, 0.4F));
    description.texts.push_back(problem);
  }
  section("Facts");
  facts_.show(soundtrack, description);
  section("Timeline");
  timeline_.show();
  showTracks(inspection, description);
  section("Rules");
  showRules(inspection, description);
  showChannels(inspection, description);
  section("Mixer");
  showMixer(inspection, description);
  section("Events");
  showEvents(soundtrack, description);
  section("Bank");
  showBank(soundtrack, description);
  ImGui::End();
  return !closing;
}

}  // namespace demo
