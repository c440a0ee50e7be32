// What a composer says in the name of a file or a folder.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace segue::tool {

using Words = std::vector<std::string>;

struct FileName {
  Words words;     ///< In lower case, without the tempo. `Boss - LowDrums 140bpm` has boss, low and drums.
  double bpm = 0;  ///< 0 if it gives none.
};

/// `name` has no folder and no extension.
[[nodiscard]] FileName readFileName(std::string name);

/// As a name in a bank, such as `boss_drums`.
[[nodiscard]] std::string joinWords(const Words& words);

/// 0 unless the text is a number that could be a piece's tempo.
[[nodiscard]] double readTempo(std::string_view text);

}  // namespace segue::tool
