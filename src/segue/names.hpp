#pragma once

#include <string>
#include <string_view>

namespace segue {

/// A name in the bank, as a call's argument. Text converts to it; `segue ids` writes constants of it.
/// It only views the text.
template <typename Kind>
struct Name {
  constexpr Name(std::string_view name) : text(name) {}
  constexpr Name(const char* name) : text(name != nullptr ? name : "") {}
  Name(const std::string& name) : text(name) {}
  /// For the options that keep a name, such as `channel` and `via`.
  operator std::string() const { return std::string(text); }

  std::string_view text;
};

using MusicId = Name<struct MusicKind>;  ///< A track or a playlist.
using SoundId = Name<struct SoundKind>;
using ChannelId = Name<struct ChannelKind>;

}  // namespace segue
