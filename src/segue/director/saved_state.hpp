// What `saveState` keeps, and its text. That is a stored format: docs/save-games.md describes it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "segue/base/result.hpp"
#include "segue/director/track_picker.hpp"
#include "segue/facts.hpp"

namespace segue {

/// Whether the game has overruled a channel's rules, and for how long.
enum class Override : std::uint8_t { none, forScreen, acrossScreens };

struct SavedPlace {
  std::string music{};
  std::string track{};
  double seconds = 0;
  double delaySeconds = 0;  ///< The silence that is left before it starts.
};

/// A playlist's member. Its name finds it again if the list has been edited.
struct SavedMember {
  std::size_t index = 0;
  std::string name{};
};

/// A `PlaylistHistory`.
struct SavedPlaylist {
  std::uint64_t random = 0;
  std::vector<SavedMember> playedInRound{};
  std::size_t turnsInRound = 0;
  std::optional<SavedMember> last{};
  int repeatsOfLast = 0;
  std::vector<std::string> recentMembers{};
};

struct SavedChannel {
  std::string music{};                      ///< What was asked for. Empty for silence.
  std::optional<std::string> rulesMusic{};  ///< What the rules last asked for, if anything.
  Override override = Override::none;
  bool once = false;
  std::optional<SavedPlace> playing{};
  std::vector<SavedPlace> remembered{};
  ByName<SavedPlaylist> playlists{};
};

struct SavedState {
  std::optional<Facts> facts{};     ///< Nothing if the game had given none yet.
  ByName<SavedChannel> channels{};  ///< The game's music has the empty name.
};

[[nodiscard]] std::string writeState(const SavedState& state);
/// A failure is a whole message.
[[nodiscard]] Result<SavedState> readState(std::string_view text);

[[nodiscard]] ByName<SavedPlaylist> saveHistories(const ByName<PlaylistHistory>& histories, const TrackPicker& picker);
/// Leaves out the playlists and the members that the bank no longer has.
[[nodiscard]] ByName<PlaylistHistory> restoreHistories(const ByName<SavedPlaylist>& saved, const TrackPicker& picker);

}  // namespace segue
