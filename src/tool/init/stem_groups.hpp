// Which of one folder's pieces of music are layers of one track.
#pragma once

#include <vector>

#include "tool/init/folder_survey.hpp"

namespace segue::tool {

/// A file, with the words "intro" and "loop" taken out of its name.
struct Part {
  const FoundFile* file = nullptr;
  Words words{};
  bool isIntro = false;
  bool isLoop = false;
};

struct StemGroup {
  std::vector<Part> parts;
  Words prefix;  ///< The words that they all start with. It is empty if only their folder joins them.
};

/// Every part is in one group, which may have no other.
[[nodiscard]] std::vector<StemGroup> groupStems(const std::vector<Part>& parts);

/// Whether the two have one rate and one length.
[[nodiscard]] bool haveOneLength(const FoundFile& first, const FoundFile& second);

/// The innermost of the file's folders that may be named after a piece. Null if there is none.
[[nodiscard]] const FileName* folderOfPiece(const FoundFile& file);

}  // namespace segue::tool
