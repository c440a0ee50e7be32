#pragma once

#include <segue/audio_service.hpp>
#include <string>

namespace demo {

/// What is heard and why, in a player's words.
struct Commentary {
  std::string headline{};
  std::string why{};
};

[[nodiscard]] Commentary commentOn(segue::Status status, const segue::NowPlaying& playing,
                                   const segue::Inspection& inspection);

/// 1 on each beat as it is heard, falling to 0 before the next. It is 0 while no beat is heard.
[[nodiscard]] float pulseOf(segue::Status status, const segue::NowPlaying& playing);

/// Whether it says that the settings did not reach storage.
[[nodiscard]] bool isFailedSave(const segue::Problem& problem);
/// What it means for a player, without the names of files and the causes, which are for the inspector.
[[nodiscard]] std::string plainWordsFor(const segue::Problem& problem, const std::string& bankPath);

}  // namespace demo
