// Preloading, and how far loading has come.
#include <span>
#include <string>
#include <vector>

#include "segue/bindings/service.hpp"
#include "segue/bindings/table.hpp"

namespace segue {

static void writeFields(JsonWriter& json, const Loading& loading) {
  json.field("done", loading.done);
  json.field("filesDone", loading.filesDone);
  json.field("filesFailed", loading.filesFailed);
  json.field("filesExpected", loading.filesExpected);
  json.field("bytesDone", loading.bytesDone);
  json.field("bytesExpected", loading.bytesExpected);
}

}  // namespace segue

namespace segue::bindings {
namespace {

std::vector<std::string> toNames(const char* const* names, size_t count) {
  std::vector<std::string> converted;
  if (names == nullptr) return converted;
  for (const char* name : std::span(names, count)) converted.emplace_back(textOrEmpty(name));
  return converted;
}

segue_loading viewOf(const Loading& loading) {
  return {.bytes_done = loading.bytesDone,
          .bytes_expected = loading.bytesExpected,
          .done = static_cast<int>(loading.done),
          .files_done = loading.filesDone,
          .files_failed = loading.filesFailed,
          .files_expected = loading.filesExpected};
}

}  // namespace

Rows loadingRows() {
  static constexpr Row kRows[] = {
      {"preload", "preload", "", [](Call& call) { call.audio().preload(call.names()); }},
      {"unload", "unload", "", [](Call& call) { call.audio().unload(call.names()); }},
      {"loading", "", "", [](Call& call) { call.answer().write(call.audio().loading(call.names())); }},
  };
  return kRows;
}

}  // namespace segue::bindings

using namespace segue::bindings;

void segue_preload(segue_service* service, const char* const* names, size_t name_count) {
  if (service != nullptr) service->audio.preload(toNames(names, name_count));
}

void segue_unload(segue_service* service, const char* const* names, size_t name_count) {
  if (service != nullptr) service->audio.unload(toNames(names, name_count));
}

const segue_loading* segue_get_loading(segue_service* service, const char* const* names, size_t name_count) {
  static const segue_loading kNothingAwaited = viewOf({.done = true});
  if (service == nullptr) return &kNothingAwaited;
  return &(service->latestAnswer<segue_loading>() = viewOf(service->audio.loading(toNames(names, name_count))));
}
