// What the game reports: screens, facts, pauses, buttons and the focus.
#include <span>

#include "segue/bindings/service.hpp"
#include "segue/bindings/table.hpp"

namespace segue::bindings {
namespace {

FactValue toValue(const segue_fact& fact) {
  switch (fact.type) {
    case SEGUE_FACT_BOOL:
      return fact.number != 0;
    case SEGUE_FACT_NUMBER:
      return fact.number;
    case SEGUE_FACT_TEXT:
      return fact.text;
    default:
      return nullptr;
  }
}

Facts toFacts(const segue_fact* facts, size_t count) {
  Facts converted;
  if (facts == nullptr) return converted;
  for (const segue_fact& fact : std::span(facts, count)) {
    if (fact.name != nullptr) converted.insert_or_assign(fact.name, toValue(fact));
  }
  return converted;
}

}  // namespace

Rows gameRows() {
  static constexpr Row kRows[] = {
      {"onScreenChanged", "screen", "a screen's name",
       [](Call& call) { call.audio().onScreenChanged(call.name(), call.facts()); }},
      {"setFacts", "set", "", [](Call& call) { call.audio().setFacts(call.facts()); }},
      {"onGamePaused", "pause", "", [](Call& call) { call.audio().onGamePaused(); }},
      {"onGameResumed", "resume", "", [](Call& call) { call.audio().onGameResumed(); }},
      {"onButtonPressed", "button", "", [](Call& call) { call.audio().onButtonPressed(); }},
      {"onFocusChanged", "focus", "true or false",
       [](Call& call) { call.audio().onFocusChanged(call.truth(kSubject).value_or(false)); }},
  };
  return kRows;
}

}  // namespace segue::bindings

using namespace segue::bindings;

void segue_on_screen_changed(segue_service* service, const char* screen, const segue_fact* facts, size_t fact_count) {
  if (service != nullptr) service->audio.onScreenChanged(textOrEmpty(screen), toFacts(facts, fact_count));
}

void segue_set_facts(segue_service* service, const segue_fact* facts, size_t fact_count) {
  if (service != nullptr) service->audio.setFacts(toFacts(facts, fact_count));
}

void segue_on_game_paused(segue_service* service) {
  if (service != nullptr) service->audio.onGamePaused();
}

void segue_on_game_resumed(segue_service* service) {
  if (service != nullptr) service->audio.onGameResumed();
}

void segue_on_button_pressed(segue_service* service) {
  if (service != nullptr) service->audio.onButtonPressed();
}

void segue_on_focus_changed(segue_service* service, int focused) {
  if (service != nullptr) service->audio.onFocusChanged(focused != 0);
}
