#pragma once

#include "inputs.hpp"

namespace segue::bench {

/// Rules of three conditions each. Rule `i` plays track `i % tracks` on the screen "level" when `zone` is `i` and
/// `health` at most 1, so a zone that no rule names has every rule tried.
inline std::string largeBank(int rules, int tracks) {
  const std::string trackList =
      listOf(tracks, [](const std::string& i) { return R"("track)" + i + R"(": {"file": "song)" + i + "\"}"; });
  const std::string ruleList = listOf(rules, [tracks](const std::string& i) {
    return R"({"when": {"screen": "level", "health": {"max": 1}, "zone": )" + i + R"(}, "play": "track)" +
           std::to_string(std::stoi(i) % tracks) + "\"}";
  });
  return R"("sounds": {"click": "click"}, "tracks": {)" + trackList + R"(}, "rules": [)" + ruleList + "]";
}

/// With `song` as every track's file.
inline Options largeBankOptions(int rules, int tracks, const Bytes& song) {
  Options options = optionsFor(largeBank(rules, tracks), {{"click", wavOf(noise(480))}, {"song", song}});
  options.read = [read = options.read](const std::string& path) {
    return read(path.starts_with("song") ? "song" : path);
  };
  return options;
}

}  // namespace segue::bench
