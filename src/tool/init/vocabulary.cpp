#include "tool/init/vocabulary.hpp"

#include <algorithm>
#include <initializer_list>

namespace segue::tool {
namespace {

/// It may have a number or an s after it.
bool isAmong(std::string_view word, std::initializer_list<std::string_view> words) {
  word = word.substr(0, word.find_last_not_of("0123456789") + 1);
  return std::ranges::any_of(words, [&](std::string_view each) {
    return word == each || (word.ends_with('s') && word.substr(0, word.size() - 1) == each);
  });
}

}  // namespace

bool meansMusic(std::string_view word) { return isAmong(word, {"music", "bgm", "track", "song", "ost", "soundtrack"}); }

bool meansSounds(std::string_view word) {
  return isAmong(
      word, {"sfx", "fx", "sound", "effect", "ui", "voice", "vo", "dialog", "dialogue", "foley", "stinger", "jingle"});
}

bool meansStorage(std::string_view word) {
  return isAmong(
      word, {"stem", "layer", "loop", "audio", "asset", "export", "bounce", "render", "master", "wav", "ogg", "flac"});
}

bool meansInstrument(std::string_view word) {
  return isAmong(word, {"drum",  "perc", "percussion", "kick",  "snare",  "bass",  "guitar",  "piano",  "key",
                        "synth", "pad",  "arp",        "lead",  "melody", "chord", "harmony", "rhythm", "string",
                        "brass", "wind", "woodwind",   "choir", "vocal",  "vox",   "stem",    "layer"});
}

bool meansFullMix(std::string_view word) { return isAmong(word, {"full", "mix", "fullmix", "mixdown", "master"}); }

bool meansVersion(std::string_view word) { return word.size() > 1 && word.back() != 's' && isAmong(word, {"v"}); }

}  // namespace segue::tool
