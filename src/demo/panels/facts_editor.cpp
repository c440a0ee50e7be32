#include "demo/panels/facts_editor.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

#include "demo/ui/ui.hpp"

namespace demo {
namespace {

std::string trimmed(const std::string& text) {
  const std::size_t first = text.find_first_not_of(' ');
  return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(' ') + 1 - first);
}

void rowLabel(const std::string& name) {
  ImGui::AlignTextToFramePadding();
  ImGui::TextUnformatted(name.c_str());
  const float em = ImGui::GetFontSize();
  ImGui::SameLine(std::max(6 * em, ImGui::CalcTextSize(name.c_str()).x + 1.5F * em));
}

void setFact(Soundtrack& soundtrack, const std::string& name, const segue::FactValue& value) {
  if (name != "screen") return soundtrack.service().setFacts({{name, value}});
  segue::Facts others = soundtrack.inspection().facts;
  others.erase(name);
  soundtrack.service().onScreenChanged(value.toText(), others);
}

}  // namespace

void FactsEditor::show(Soundtrack& soundtrack, Description& description) {
  for (const auto& [name, value] : soundtrack.inspection().facts) {
    ImGui::PushID(name.c_str());
    rowLabel(name);
    if (const auto edited = edit(name, value, description)) setFact(soundtrack, name, *edited);
    ImGui::PopID();
  }
  showNewFact(soundtrack, description);
}

std::optional<segue::FactValue> FactsEditor::edit(const std::string& name, const segue::FactValue& value,
                                                  Description& description) {
  std::optional<segue::FactValue> edited;
  const double* number = std::get_if<double>(&value.variant());
  const float square = ImGui::GetFrameHeight();
  ImGui::SetNextItemWidth(-square - ImGui::GetStyle().ItemSpacing.x);
  if (const bool* truth = std::get_if<bool>(&value.variant())) {
    bool checked = *truth;
    if (ImGui::Checkbox("##value", &checked)) edited = checked;
    describeLastItem(description, "checkbox", name, checked ? 1 : 0);
  } else if (number != nullptr && name == "health") {
    auto share = static_cast<float>(*number);
    if (ImGui::SliderFloat("##value", &share, 0, 1, "%.2f")) edited = share;
    describeLastItem(description, "slider", name, share);
  } else {
    std::string text = drafts_.contains(name) ? drafts_[name] : value.toText();
    if (ImGui::InputText("##value", &text, ImGuiInputTextFlags_AutoSelectAll)) drafts_[name] = text;
    if (const auto draft = drafts_.find(name); draft != drafts_.end() && !ImGui::IsItemActive()) {
      if (draft->second != value.toText()) edited = segue::FactValue::fromText(trimmed(draft->second));
      drafts_.erase(draft);
    }
    describeLastItem(description, "textbox", name);
  }
  if (name == "screen") return edited;
  ImGui::SameLine(ImGui::GetContentRegionMax().x - square);
  if (ImGui::Button("×", {square, 0})) edited = segue::FactValue();
  describeLastItem(description, "button", "Remove " + name);
  return edited;
}

void FactsEditor::showNewFact(Soundtrack& soundtrack, Description& description) {
  ImGui::SetNextItemWidth(-FLT_MIN);
  ImGui::InputTextWithHint("##new", "Add one: name = value", &newFact_);
  describeLastItem(description, "textbox", "New fact");
  const std::size_t equals = newFact_.find('=');
  const std::string name = trimmed(newFact_.substr(0, equals));
  if (ImGui::IsItemActive() || equals == std::string::npos || name.empty()) return;
  setFact(soundtrack, name, segue::FactValue::fromText(trimmed(newFact_.substr(equals + 1))));
  newFact_.clear();
}

}  // namespace demo
