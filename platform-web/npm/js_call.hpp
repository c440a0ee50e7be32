// How the module reads JavaScript's values while a call lasts, and answers. bridge.js has the other side.
#pragma once

#include "platform-web/page/host.hpp"
#include "segue/bindings/service.hpp"

extern "C" {

/// A value's place among those that JavaScript holds for the call. 0 is null or undefined.
using SegueJsValue = std::uint32_t;

SegueJsValue SEGUE_IMPORT(segue_js_member)(SegueJsValue, const char* key, std::size_t size);
SegueJsValue SEGUE_IMPORT(segue_js_item)(SegueJsValue, std::size_t index);
SegueJsValue SEGUE_IMPORT(segue_js_entries)(SegueJsValue);
bool SEGUE_IMPORT(segue_js_is_boolean)(SegueJsValue);
bool SEGUE_IMPORT(segue_js_is_number)(SegueJsValue);
/// These three convert as `Boolean`, `Number` and `String` do.
bool SEGUE_IMPORT(segue_js_truth)(SegueJsValue);
double SEGUE_IMPORT(segue_js_number)(SegueJsValue);
std::size_t SEGUE_IMPORT(segue_js_offer_text)(SegueJsValue);
/// A string is taken to be JSON already.
std::size_t SEGUE_IMPORT(segue_js_offer_json)(SegueJsValue);
std::size_t SEGUE_IMPORT(segue_js_offer_digits)(double number);
/// Copies in the text whose size a `segue_js_offer_` function has given.
void SEGUE_IMPORT(segue_js_take)(char* destination);

void SEGUE_IMPORT(segue_js_answer)(const char* json, std::size_t size);
void SEGUE_IMPORT(segue_js_answer_sound)(std::uint32_t sound);
/// An event or a problem, for the game's callback.
void SEGUE_IMPORT(segue_js_deliver)(bool isProblem, const char* json, std::size_t size);
}

namespace segue::web {

/// The options that JavaScript gave to `open`. Events and problems go back to it through `segue_js_deliver`.
[[nodiscard]] Options readJsOptions(SegueJsValue given);

}  // namespace segue::web
