// The calls on the service as a whole: its bank, its status, and its life once it is open.
#include "segue/bindings/service.hpp"

#include <algorithm>

#include "segue/bindings/table.hpp"

namespace segue::bindings {

static_assert(SEGUE_STATUS_NO_DEVICE == static_cast<int>(Status::noDevice));

Rows serviceRows() {
  static constexpr Row kRows[] = {
      {"define", "define", "", [](Call& call) { call.audio().define(call.json("part of a bank")); }},
      {"reload", "reload", "", [](Call& call) { call.audio().reload(); }},
      {"reloadFile", "reloadFile", "a file's path", [](Call& call) { call.audio().reloadFile(call.name()); }},
      {"status", "", "", [](Call& call) { call.answer().write(nameOf(call.audio().status())); }},
      {"update", "", "", [](Call& call) { call.audio().update(); }},
      {"close", "", "", [](Call& call) { call.audio() = AudioService(); }},
  };
  return kRows;
}

}  // namespace segue::bindings

using namespace segue::bindings;

void segue_define(segue_service* service, const char* json) {
  if (service != nullptr) service->audio.define(textOrEmpty(json));
}

void segue_reload(segue_service* service) {
  if (service != nullptr) service->audio.reload();
}

void segue_reload_file(segue_service* service, const char* path) {
  if (service != nullptr) service->audio.reloadFile(textOrEmpty(path));
}

int segue_get_status(segue_service* service) {
  return service != nullptr ? static_cast<int>(service->audio.status()) : SEGUE_STATUS_NO_DEVICE;
}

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

void segue_close(segue_service* service) { delete service; }
