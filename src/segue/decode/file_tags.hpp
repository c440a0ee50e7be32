// What a file says about itself, whichever format it is in.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "segue/decode/loop_tags.hpp"
#include "segue/decode/sniff.hpp"

namespace segue {

struct FileTags {
  std::vector<Tag> loopTags;  ///< Those of its own format first, then those in ID3. A WAV's loop is given as tags too.
  std::vector<FileMarker> markers;
  double bpm = 0;
  std::string bpmTag;  ///< The text of a tag named BPM or TEMPO. Players often guess it, so it never sets a grid.
  std::vector<std::string> warnings;

  /// Keeps the tag if it concerns the loop or the tempo.
  void add(std::string_view name, std::string_view value);
};

[[nodiscard]] FileTags readTags(const SniffedFile& file);

}  // namespace segue
