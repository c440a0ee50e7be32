// The calls that change something, effects aside.
#include <algorithm>
#include <optional>
#include <span>

#include "segue/c_api/service.hpp"

namespace {

using segue::c_api::textOrEmpty;

segue::FactValue toValue(const segue_fact& fact) {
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

segue::Facts toFacts(const segue_fact* facts, size_t count) {
  segue::Facts converted;
  if (facts == nullptr) return converted;
  for (const segue_fact& fact : std::span(facts, count)) {
    if (fact.name != nullptr) converted.insert_or_assign(fact.name, toValue(fact));
  }
  return converted;
}

std::optional<float> toMs(segue_duration duration) {
  return duration.is_set != 0 ? std::optional(duration.ms) : std::nullopt;
}

segue::Transition toTransition(const segue_transition* transition) {
  static_assert(SEGUE_AT_END - SEGUE_AT_NOW == static_cast<int>(segue::At::end));
  if (transition == nullptr) return {};
  segue::Transition converted{
      .fadeMs = toMs(transition->fade),
      .fadeOutMs = toMs(transition->fade_out),
      .fadeInMs = toMs(transition->fade_in),
      .delayMs = toMs(transition->delay),
      .via = transition->via != nullptr ? std::optional<std::string>(transition->via) : std::nullopt};
  if (transition->at >= SEGUE_AT_NOW && transition->at <= SEGUE_AT_END) {
    converted.at = static_cast<segue::At>(transition->at - SEGUE_AT_NOW);
  }
  return converted;
}

segue::MusicOptions toMusicOptions(const segue_music_options* options) {
  if (options == nullptr) return {};
  return {.once = options->once != 0,
          .restart = options->restart != 0,
          .acrossScreens = options->across_screens != 0,
          .transition = toTransition(&options->transition)};
}

segue::SettingKeys namedKeys(const segue_settings& settings) {
  segue::SettingKeys keys;
  if (settings.named == nullptr) return keys;
  for (const char* key : std::span(settings.named, settings.named_count)) keys.emplace(textOrEmpty(key));
  return keys;
}

}  // namespace

void segue_close(segue_service* service) { delete service; }

void segue_update(segue_service* service) {
  if (service != nullptr) service->audio.update();
}

void segue_render(segue_service* service, float* interleaved_stereo, size_t frames) {
  if (interleaved_stereo == nullptr) return;
  if (service != nullptr) {
    service->audio.render(interleaved_stereo, frames);
  } else {
    std::fill_n(interleaved_stereo, 2 * frames, 0.0F);
  }
}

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

void segue_play_music(segue_service* service, const char* name, const segue_music_options* options) {
  if (service != nullptr) service->audio.playMusic(name, toMusicOptions(options));
}

void segue_stop_music(segue_service* service, const segue_transition* transition) {
  if (service != nullptr) service->audio.stopMusic(toTransition(transition));
}

void segue_release_music(segue_service* service, const segue_transition* transition) {
  if (service != nullptr) service->audio.releaseMusic(toTransition(transition));
}

void segue_skip(segue_service* service, const segue_transition* transition) {
  if (service != nullptr) service->audio.skip(toTransition(transition));
}

void segue_define(segue_service* service, const char* json) {
  if (service != nullptr) service->audio.define(textOrEmpty(json));
}

void segue_reload(segue_service* service) {
  if (service != nullptr) service->audio.reload();
}

void segue_preview_settings(segue_service* service, const segue_settings* settings) {
  if (service == nullptr || settings == nullptr) return;
  service->audio.previewSettings(segue::c_api::toSettings(*settings), namedKeys(*settings));
}

void segue_apply_settings(segue_service* service, const segue_settings* settings) {
  if (service == nullptr || settings == nullptr) return;
  service->audio.applySettings(segue::c_api::toSettings(*settings), namedKeys(*settings));
}

void segue_revert_settings(segue_service* service) {
  if (service != nullptr) service->audio.revertSettings();
}
