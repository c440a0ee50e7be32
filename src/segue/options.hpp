#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "segue/events.hpp"
#include "segue/settings.hpp"

namespace segue {

using Bytes = std::vector<std::uint8_t>;

/// Gives a whole file, or nothing if there is none.
using ReadCallback = std::function<std::optional<Bytes>(const std::string& path)>;

struct Options {
  /// The bank's path in UTF-8, or its URL on the web. Empty starts with no names, for `define` to add.
  std::string bank{};
  /// Names the place where settings are kept, so that games never share them.
  std::string game{};
  /// Natively, a file to use in place of settings.json in the game's preferences folder.
  std::string settingsFile{};
  /// For a game that keeps settings itself: Segue starts with these, and neither loads nor saves any.
  std::optional<Settings> settings{};
  /// Reads the bank and every audio file, in place of the disk or the network. Called on the loader thread natively,
  /// on the main thread on the web, and on the caller's offline. It must not call the service.
  ReadCallback read{};
  /// Called only from `update`. May call the service.
  std::function<void(const Event&)> onEvent{};
  /// Called only from `update`. May call the service. Without one, problems go to standard error or the console.
  std::function<void(const Problem&)> onProblem{};
  /// Fixes shuffles and variations. Without one, each run differs.
  std::optional<std::uint64_t> seed{};
  /// Tracks' files are kept up to this total. Beyond it, those that are not in use are dropped, oldest first.
  std::size_t trackCacheBytes = std::size_t{16} << 20;
  /// Natively, picks up changes to the bank and its audio files on disk.
  bool hotReload = true;
  /// On the web, false mixes on the main thread, as a page on plain http must.
  bool useWorklet = true;
  /// On the web, a type for `navigator.audioSession` while the service is open. With "playback", an iPhone's silent
  /// switch does not silence the game. Empty leaves it alone.
  std::string audioSession{};
  /// Short sounds are kept decoded up to this total. The rest stay compressed, and are decoded as they play.
  std::size_t soundCacheBytes = std::size_t{32} << 20;
};

}  // namespace segue
