// The tracks and sounds that a folder's files most likely are.
#pragma once

#include <string>
#include <vector>

#include "tool/init/folder_survey.hpp"

namespace segue::tool {

struct GuessedStem {
  const FoundFile* file = nullptr;
  const FoundFile* intro = nullptr;
};

struct GuessedTrack {
  std::string name;
  std::vector<GuessedStem> stems;
  bool hasOwnFile = true;  ///< Otherwise its first stem is a layer too.
  double bpm = 0;
  std::string bpmSource{};  ///< Such as `its name`.
};

struct GuessedSound {
  std::string name;
  std::vector<const FoundFile*> files;
  bool loops = false;
};

struct LeftOut {
  const FoundFile* file = nullptr;
  std::string why;
};

/// In the order of their names, no two of which are the same.
struct Guess {
  std::vector<GuessedTrack> tracks;
  std::vector<GuessedSound> sounds;
  std::vector<LeftOut> leftOut;
};

/// It points into `files`. `folderName` names a track whose files and folders do not.
[[nodiscard]] Guess guessBank(const std::vector<FoundFile>& files, const FileName& folderName);

}  // namespace segue::tool
