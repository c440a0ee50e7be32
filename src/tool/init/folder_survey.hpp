#pragma once

#include <string>
#include <vector>

#include "segue/decode/decoder.hpp"
#include "tool/init/file_name.hpp"
#include "tool/io/console.hpp"

namespace segue::tool {

struct FoundFile {
  std::string path;               ///< As the bank will have it.
  std::vector<FileName> folders;  ///< Those that lead to it, the innermost first.
  FileName name;
  AudioFileInfo info;
  double bpmInTags = 0;
  bool isLossless = false;

  [[nodiscard]] double seconds() const { return static_cast<double>(info.format.frames) / info.format.sampleRate; }
  [[nodiscard]] bool hasLoopTags() const { return info.loop != FrameRange{0, info.format.frames}; }
};

/// The files in and under the folder that play from end to end, in the order of their paths. It warns of audio that
/// does not. `prefix` is the folder with a slash.
[[nodiscard]] std::vector<FoundFile> surveyFolder(const std::string& prefix, Console& console);

}  // namespace segue::tool
