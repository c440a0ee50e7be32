#include "demo/panels/inspector.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

#include <array>
#include <cmath>

#include "demo/ui/ui.hpp"
#include "demo/ui/wording.hpp"

namespace demo {
namespace {

constexpr float kMeterFloorDb = -60;
constexpr std::array kStateNames{"waiting", "fading in", "playing", "fading out", "held"};

float ems(float count) { return count * ImGui::GetFontSize(); }
float decibels(float gain) { return std::max(kMeterFloorDb, 20 * std::log10(gain)); }

/// Names come from the bank, so they never pass through a format string or a label.
void write(const std::string& words, Colour colour = kParchment) {
  ImGui::PushStyleColor(ImGuiCol_Text, colour);
  ImGui::TextWrapped("%s", words.c_str());
  ImGui::PopStyleColor();
}

bool section(const char* title) { return ImGui::CollapsingHeader(title, ImGuiTreeNodeFlags_DefaultOpen); }

void rowLabel(const std::string& name) {
  ImGui::AlignTextToFramePadding();
  ImGui::TextUnformatted(name.c_str());
  ImGui::SameLine(std::max(ems(6), ImGui::CalcTextSize(name.c_str()).x + ems(1.5F)));
}

/// Gives the new value once the player has changed it.
std::optional<segue::FactValue> editFact(const std::string& name, const segue::FactValue& value,
                                         Description& description) {
  std::optional<segue::FactValue> edited;
  const double* number = std::get_if<double>(&value.variant());
  ImGui::SetNextItemWidth(-ems(2));
  if (const bool* truth = std::get_if<bool>(&value.variant())) {
    bool checked = *truth;
    if (ImGui::Checkbox("##value", &checked)) edited = checked;
    describeLastItem(description, "checkbox", name, checked ? 1 : 0);
  } else if (number != nullptr && name == "health") {
    auto share = static_cast<float>(*number);
    if (ImGui::SliderFloat("##value", &share, 0, 1, "%.2f")) edited = share;
    describeLastItem(description, "slider", name, share);
  } else {
    std::string text = value.toText();
    if (ImGui::InputText("##value", &text, ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll)) {
      edited = segue::FactValue::fromText(text);
    }
    describeLastItem(description, "textbox", name);
  }
  if (name == "screen") return edited;
  ImGui::SameLine(ImGui::GetContentRegionMax().x - ems(1.5F));
  if (ImGui::Button("×", {ems(1.5F), 0})) edited = segue::FactValue();
  describeLastItem(description, "button", "Remove " + name);
  return edited;
}

void setFact(Soundtrack& soundtrack, const std::string& name, const segue::FactValue& value) {
  if (name != "screen") return soundtrack.service().setFacts({{name, value}});
  segue::Facts others = soundtrack.inspection().facts;
  others.erase(name);
  soundtrack.service().onScreenChanged(value.toText(), others);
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
  if (untried == 0 || !ImGui::TreeNode("untried", "%d more, not reached", static_cast<int>(untried))) return;
  showRuleTable(inspection, false, description);
  ImGui::TreePop();
}

void showTracks(const segue::Inspection& inspection) {
  std::string words;
  for (const segue::TrackView& view : inspection.tracks) {
    words +=
        view.track + ": " + kStateNames[static_cast<std::size_t>(view.state)] + ", " + clockText(view.positionSeconds);
    if (view.bpm > 0) words += ", bar " + std::to_string(static_cast<int>(view.beat / view.beatsPerBar) + 1);
    if (view.state == segue::TrackState::waiting && inspection.secondsUntilChange) {
      words += ", in " + std::to_string(std::lround(*inspection.secondsUntilChange * 1000)) + " ms";
    }
    words += "\n";
  }
  ImGui::BeginChild("tracks", {0, ems(2)}, ImGuiChildFlags_None,
                    ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs);
  write(words, kMist);
  ImGui::EndChild();
}

void showMixer(const segue::Inspection& inspection) {
  for (const segue::BusView& bus : inspection.buses) {
    ImGui::TextUnformatted(bus.name.c_str());
    ImGui::SameLine(ems(6));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
    ImGui::ProgressBar(1 - decibels(bus.peak) / kMeterFloorDb, {-ems(3.2F), 0}, "");
    ImGui::PopStyleVar();
    ImGui::SameLine();
    ImGui::Text("%.0f dB", decibels(bus.peak));
  }
  constexpr double kMegabyte = 1e6;
  ImGui::PushStyleColor(ImGuiCol_Text, kMist);
  ImGui::Text("%d voices, duck %.1f dB, limiter %.1f dB", inspection.voices, decibels(inspection.duckGain),
              decibels(inspection.limiterGain));
  ImGui::Text("Memory: tracks %.1f MB, sounds %.1f MB", static_cast<double>(inspection.trackBytes) / kMegabyte,
              static_cast<double>(inspection.soundBytes) / kMegabyte);
  ImGui::Text("Render load %.1f%%, %d Hz, latency %.0f ms", 100 * inspection.renderLoad, inspection.sampleRate,
              1000 * inspection.latencySeconds);
  ImGui::PopStyleColor();
}

/// A select box. Gives the name that was picked, or null.
const std::string* pickName(const char* prompt, const std::vector<std::string>& names, Description& description) {
  const std::string* picked = nullptr;
  ImGui::PushID(prompt);
  ImGui::SetNextItemWidth(ems(7.5F));
  if (ImGui::BeginCombo("##names", prompt)) {
    for (const std::string& name : names) {
      ImGui::PushID(&name);
      if (ImGui::Selectable("##name")) picked = &name;
      describeLastItem(description, "option", name);
      ImGui::SameLine(0, 0);
      ImGui::TextUnformatted(name.c_str());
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
  write(soundtrack.bankPath(), kMist);
  if (const auto* name = pickName("Play music", soundtrack.inspection().musicNames, description))
    audio.playMusic(*name);
  ImGui::SameLine();
  if (const auto* name = pickName("Play sound", soundtrack.inspection().soundNames, description))
    audio.playSound(*name);
  if (ImGui::Button("Next track")) audio.skip();
  ImGui::SameLine();
  if (ImGui::Button("Back to the rules")) audio.releaseMusic();
  ImGui::SameLine();
  if (ImGui::Button("Stop sounds")) audio.stopSounds();
  write("Drop a bank and its audio files on the game to hear them. Nothing is uploaded.", kMist);
}

}  // namespace

void Inspector::applyStyle(float scale) {
  ImGuiStyle& style = ImGui::GetStyle();
  style = {};
  style.WindowPadding = {12, 10};
  style.FramePadding = {6, 3};
  style.ItemSpacing = {6, 3};
  style.CellPadding = {4, 1};
  style.FrameRounding = style.GrabRounding = style.PopupRounding = 4;
  style.WindowBorderSize = 0;
  style.ScaleAllSizes(scale);
  const auto paint = [&style](Colour colour, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(colour);
  };
  paint(kParchment, {ImGuiCol_Text, ImGuiCol_NavHighlight});
  paint(kInk, {ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_ScrollbarBg});
  paint(kNight, {ImGuiCol_FrameBg});
  paint(kPlum,
        {ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ScrollbarGrab});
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
  ImGui::AlignTextToFramePadding();
  write("Segue inspector", kGold);
  ImGui::SameLine(ImGui::GetContentRegionMax().x - ems(4));
  const bool closing = ImGui::Button("Close", {ems(4), 0});
  describeLastItem(description, "button", "Close inspector");

  if (soundtrack.playsDroppedFiles()) {
    if (ImGui::Button("Play the game's own music", {-FLT_MIN, 0})) soundtrack.restoreOwnBank();
    describeLastItem(description, "button", "Play the game's own music");
  }
  if (!soundtrack.problems().empty() && section("Problems")) {
    for (const std::string& problem : soundtrack.problems()) {
      write(problem, mix(kBlood, kParchment, 0.4F));
      description.texts.push_back(problem);
    }
  }
  if (section("Facts")) showFacts(soundtrack, description);
  if (section("Timeline")) {
    timeline_.show();
    showTracks(inspection);
  }
  if (section("Rules")) showRules(inspection, description);
  if (section("Mixer")) showMixer(inspection);
  if (section("Bank")) showBank(soundtrack, description);

  // A finger has no wheel, so dragging the background scrolls.
  if (ImGui::IsWindowHovered() && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
    ImGui::SetScrollY(ImGui::GetScrollY() - ImGui::GetIO().MouseDelta.y);
  }
  ImGui::End();
  return !closing;
}

void Inspector::showFacts(Soundtrack& soundtrack, Description& description) {
  for (const auto& [name, value] : soundtrack.inspection().facts) {
    ImGui::PushID(name.c_str());
    rowLabel(name);
    if (const auto edited = editFact(name, value, description)) setFact(soundtrack, name, *edited);
    ImGui::PopID();
  }
  ImGui::SetNextItemWidth(-FLT_MIN);
  const bool entered = ImGui::InputTextWithHint("##new", "Add one: name=value, then Enter", &newFact_,
                                                ImGuiInputTextFlags_EnterReturnsTrue);
  describeLastItem(description, "textbox", "New fact");
  const std::size_t equals = newFact_.find('=');
  if (!entered || equals == 0 || equals == std::string::npos) return;
  setFact(soundtrack, newFact_.substr(0, equals), segue::FactValue::fromText(newFact_.substr(equals + 1)));
  newFact_.clear();
}

}  // namespace demo
