// An Emscripten library that passes the imports of js_call.hpp on to the page's `Bridge`.
/* global addToLibrary */
const names = `member item entries is_boolean is_number truth number offer_text offer_json offer_digits take answer
  answer_sound deliver`;
for (const name of names.split(/\s+/)) {
  addToLibrary({ [`segue_js_${name}`]: `(...values) => Module.bridge.segue_js_${name}(...values)` });
}
