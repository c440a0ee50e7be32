#include "tool/init/folder_survey.hpp"

#include <algorithm>
#include <filesystem>
#include <set>
#include <utility>

#include "segue/bank/bank_paths.hpp"
#include "segue/base/text.hpp"
#include "segue/decode/file_tags.hpp"
#include "system/files.hpp"
#include "tool/build/output_folder.hpp"
#include "tool/io/audio_files.hpp"
#include "tool/io/inputs.hpp"
#include "tool/io/output_file.hpp"
#include "tool/io/printable.hpp"
#include "tool/io/samples.hpp"

namespace segue::tool {
namespace {

namespace fs = std::filesystem;

/// Hidden files take in `.DS_Store` and the `._` twins that macOS leaves on other disks.
bool isPassedOver(const std::string& name) {
  return name.starts_with('.') || name == "__MACOSX" || name == "node_modules";
}

/// Lists the audio files under a folder. It follows links, but enters no folder twice.
class FolderWalk {
 public:
  FolderWalk(const std::string& prefix, Console& console) : prefix_(prefix), console_(console) {}

  std::vector<std::string> run() && {
    enter("");
    while (!links_.empty()) enter(links_.extract(links_.begin()).value());
    std::ranges::sort(paths_);
    return std::move(paths_);
  }

 private:
  void enter(const std::string& folder) {
    if (!entered_.insert(realPathOf(prefix_ + folder + '.')).second) return;
    const Result<std::vector<std::string>> names = namesInFolder(prefix_ + folder);
    if (!names) return console_.warn(prefix_ + folder + ": left out: " + names.failure().cause);
    if (!folder.empty() && std::ranges::count(*names, kBuildRecordName) > 0) return;
    for (const std::string& name : *names) {
      if (isPassedOver(name)) continue;
      const fs::path path = pathFromUtf8((prefix_ + folder).append(name));
      std::error_code ignored;
      if (!fs::is_directory(path, ignored)) {
        if (hasAudioExtension(name) && !fs::is_other(path, ignored)) paths_.push_back(folder + name);
      } else if (fs::is_symlink(path, ignored)) {
        links_.insert(folder + name + '/');
      } else {
        enter(folder + name + '/');
      }
    }
  }

  const std::string& prefix_;
  Console& console_;
  std::set<fs::path> entered_;
  std::set<std::string> links_;  ///< They wait until last, so that a folder goes by its own name if it can.
  std::vector<std::string> paths_;
};

bool isDamaged(Decoder& decoder) {
  constexpr Frames kChunkFrames = 4096;
  Samples samples;
  for (Frames left = decoder.format().frames; left > 0; left -= kChunkFrames) {
    readStereo(decoder, std::min(left, kChunkFrames), samples);
  }
  return decoder.damaged();
}

Result<FoundFile> examine(const std::string& prefix, const std::string& path) {
  if (printable(path) != path || joinPath("/", path) != '/' + path) {
    return Failure{"a bank cannot hold that name; rename it"};
  }
  const Result<Bytes> bytes = readAudioFile(prefix + path);
  if (!bytes) return bytes.failure();
  Result<AudioFileInfo> info = probeAudio(*bytes);
  if (!info) return info.failure();
  if (isDamaged(**openDecoder(*bytes, info->seekIndex))) return Failure{"it is damaged"};

  std::vector<FileName> folders;
  std::size_t start = 0;
  for (std::size_t slash = path.find('/'); slash != std::string::npos; slash = path.find('/', start)) {
    folders.insert(folders.begin(), readFileName(path.substr(start, slash - start)));
    start = slash + 1;
  }
  // ACID keeps a tempo as a float.
  const double bpm =
      info->bpm > 0 ? asWritten(static_cast<float>(info->bpm)) : readTempo(readTags(*sniff(*bytes)).bpmTag);
  return FoundFile{
      path, std::move(folders), readFileName(path.substr(start, path.rfind('.') - start)), std::move(*info),
      bpm,  isLossless(*bytes)};
}

}  // namespace

std::vector<FoundFile> surveyFolder(const std::string& prefix, Console& console) {
  const std::vector<std::string> paths = FolderWalk(prefix, console).run();
  std::vector<FoundFile> files;
  double done = 0;
  for (const std::string& path : paths) {
    console.showProgress("Reading", done++ / static_cast<double>(paths.size()));
    if (Result<FoundFile> file = examine(prefix, path)) {
      files.push_back(std::move(*file));
    } else {
      console.warn(prefix + path + ": left out: " + file.failure().cause);
    }
  }
  return files;
}

}  // namespace segue::tool
