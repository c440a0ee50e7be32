#include "tool/io/inputs.hpp"

#include <set>

#include "segue/base/limits.hpp"
#include "system/files.hpp"

namespace segue::tool {

Result<std::string> readText(const std::string& path) {
  const Result<Bytes> bytes = readFile(path, kMaxJsonBytes);
  if (!bytes) return Failure{path + ": " + bytes.failure().cause};
  return std::string(bytes->begin(), bytes->end());
}

ParsedBank loadBank(const std::string& path) {
  const Result<std::string> text = readText(path);
  if (!text) return {std::nullopt, {{Severity::error, text.failure().cause}}};
  return parseBank(*text, path);
}

std::optional<Bank> loadPlayableBank(const std::string& path, Console& console) {
  ParsedBank parsed = loadBank(path);
  if (!parsed.bank) console.report(parsed.problems);
  return std::move(parsed.bank);
}

std::optional<Script> loadScript(const std::string& path, Console& console) {
  const Result<std::string> text = readText(path);
  if (!text) {
    console.error(text.failure().cause);
    return std::nullopt;
  }
  ParsedScript parsed = parseScript(*text, path);
  console.report(parsed.problems);
  return std::move(parsed.script);
}

std::vector<std::string> filesOf(const Bank& bank) {
  std::set<std::string> files;
  for (const auto& [name, track] : bank.tracks) {
    for (const StemDefinition& stem : track.stems) {
      if (!stem.intro.empty()) files.insert(stem.intro);
      files.insert(stem.file);
    }
  }
  for (const auto& [name, sound] : bank.sounds) files.insert(sound.files.begin(), sound.files.end());
  return {files.begin(), files.end()};
}

}  // namespace segue::tool
