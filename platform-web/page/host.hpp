// What the page's JavaScript does for the platform; js/imports.js has the other side. No function here calls back
// before it returns: answers come later, through the `segue_web_` functions.
#pragma once

#include <emscripten/em_macros.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace segue {
enum class CodecLibrary : std::uint8_t;
enum class LoadId : std::uint32_t;
}  // namespace segue
namespace segue::web {
class WebPlatform;
}

// clang-format off
#define SEGUE_IMPORT(name) EM_IMPORT(name) name
// clang-format on

extern "C" {

using SeguePlatform = const segue::web::WebPlatform*;

/// Starts the timer, and listens for gestures and the focus.
void SEGUE_IMPORT(segue_host_open)(SeguePlatform, const char* bank, std::size_t bankSize, const char* audioSession,
                                   std::size_t audioSessionSize);
/// Nothing is called back after it, but saves go on.
void SEGUE_IMPORT(segue_host_close)(SeguePlatform);
/// Copies in the bytes whose size a `segue_web_` function was given, or a `segue_host_offer_` one gave. For those, -1
/// means that there are none.
void SEGUE_IMPORT(segue_host_take)(void* destination);
void SEGUE_IMPORT(segue_host_pump_soon)(SeguePlatform);
/// Answers with one `segue_web_run_job`, in a task of its own.
void SEGUE_IMPORT(segue_host_run_job_soon)(SeguePlatform);
void SEGUE_IMPORT(segue_host_load)(SeguePlatform, segue::LoadId, const char* path, std::size_t size,
                                   std::size_t maxBytes);
/// Nothing more is heard of the load.
void SEGUE_IMPORT(segue_host_cancel_load)(SeguePlatform, segue::LoadId);
/// Answers with one `segue_web_codec_answered`. By then the page has the codec, and it is on its way to the engine.
void SEGUE_IMPORT(segue_host_fetch_codec)(SeguePlatform, segue::CodecLibrary);
/// False if the npm package reads files through the game's `read`, or from the disk.
bool SEGUE_IMPORT(segue_host_uses_fetch)();
/// True if it reads them from the disk.
bool SEGUE_IMPORT(segue_host_reads_at_once)();
/// The URL that was last requested for a path.
int SEGUE_IMPORT(segue_host_offer_url_of)(SeguePlatform, const char* path, std::size_t size);

void SEGUE_IMPORT(segue_host_open_settings)(SeguePlatform, const char* game, std::size_t size);
/// The stored text as far as it is known, and the changes that an earlier visit had no time to write into it.
int SEGUE_IMPORT(segue_host_offer_settings_text)(SeguePlatform);
int SEGUE_IMPORT(segue_host_offer_unsaved_settings)(SeguePlatform);
bool SEGUE_IMPORT(segue_host_settings_are_provisional)(SeguePlatform);
void SEGUE_IMPORT(segue_host_save_settings)(SeguePlatform, const char* changes, std::size_t size);
/// The answer to `segue_web_merge_settings`.
void SEGUE_IMPORT(segue_host_merged)(const char* json, std::size_t size, bool storedWasDamaged);

void SEGUE_IMPORT(segue_host_open_speakers)(SeguePlatform, bool useWorklet);
void SEGUE_IMPORT(segue_host_post)(SeguePlatform, const void* call, std::size_t size, const void* asset,
                                   std::size_t assetSize);
/// An `OutputState`.
int SEGUE_IMPORT(segue_host_output_state)(SeguePlatform);
int SEGUE_IMPORT(segue_host_sample_rate)(SeguePlatform);
double SEGUE_IMPORT(segue_host_heard_frame)(SeguePlatform);
float SEGUE_IMPORT(segue_host_render_load)(SeguePlatform);

/// Closes the speakers. From now on, gestures unlock SDL's audio.
void SEGUE_IMPORT(segue_host_use_sdl)(SeguePlatform);
bool SEGUE_IMPORT(segue_host_sdl_is_heard)();

double SEGUE_IMPORT(segue_host_now_ms)();
double SEGUE_IMPORT(segue_host_random)();
void SEGUE_IMPORT(segue_host_log)(bool isError, const char* message, std::size_t size);
}

namespace segue::web {

/// The bytes that the JavaScript has on offer, as `Bytes` or a string.
template <typename Container>
[[nodiscard]] Container takeFromHost(std::size_t size) {
  Container contents(size, 0);
  segue_host_take(contents.data());
  return contents;
}

/// A negative size means that there is none.
[[nodiscard]] inline std::optional<std::string> takeTextIfAny(int size) {
  if (size < 0) return std::nullopt;
  return takeFromHost<std::string>(static_cast<std::size_t>(size));
}

}  // namespace segue::web
