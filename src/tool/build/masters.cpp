#include "tool/build/masters.hpp"

#include <map>
#include <utility>

#include "segue/bank/bank_paths.hpp"
#include "segue/decode/bytes.hpp"
#include "tool/build/hash.hpp"
#include "tool/io/audio_files.hpp"
#include "tool/io/inputs.hpp"
#include "tool/io/output_file.hpp"

namespace segue::tool {
namespace {

std::shared_ptr<const Master> survey(const std::string& path, Console& console) {
  const Result<Bytes> bytes = readAudioFile(path);
  Result<AudioFileInfo> info = bytes ? probeAudio(*bytes) : bytes.failure();
  if (!info) {
    console.error(path + ": " + info.failure().cause);
    return nullptr;
  }
  for (const std::string& warning : info->warnings) console.warn((path + ": ").append(warning));
  return std::make_shared<const Master>(
      Master{path, std::move(*info), isLossless(*bytes), bytes->size(), hashOf(asText(*bytes))});
}

}  // namespace

Masters surveyMasters(const Bank& bank, Console& console) {
  const std::vector<std::string> paths = filesOf(bank);
  std::map<std::filesystem::path, std::shared_ptr<const Master>> byRealPath;
  Masters masters;
  double done = 0;
  for (const std::string& path : paths) {
    console.showProgress("Reading", done++ / static_cast<double>(paths.size()));
    if (isUrl(path)) {
      console.print(path + " is a URL, and is left as it is.");
      continue;
    }
    const auto [known, isNew] = byRealPath.try_emplace(realPathOf(path));
    if (isNew) known->second = survey(path, console);
    if (known->second) masters[path] = known->second;
  }
  return masters;
}

Result<Bytes> readMaster(const Master& master) {
  Result<Bytes> bytes = readAudioFile(master.path);
  if (!bytes) return Failure{master.path + ": " + bytes.failure().cause};
  if (hashOf(asText(*bytes)) != master.hash) return Failure{master.path + ": it changed during the build; build again"};
  return bytes;
}

}  // namespace segue::tool
