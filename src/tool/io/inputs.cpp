#include "tool/io/inputs.hpp"

#include <algorithm>
#include <set>

#include "segue/base/limits.hpp"
#include "segue/json/json.hpp"
#include "system/files.hpp"

namespace segue::tool {
namespace {

namespace fs = std::filesystem;

/// A package.json has a version too, but as text.
bool looksLikeBank(const std::string& path) {
  if (!path.ends_with(".json") && !path.ends_with(".jsonc")) return false;
  const Result<std::string> text = readText(path);
  const Result<Json> json = text ? parseJson(*text, path) : text.failure();
  const Json* version = json ? json->find("version") : nullptr;
  return version != nullptr && version->type == JsonType::number &&
         (json->find("tracks") != nullptr || json->find("sounds") != nullptr);
}

}  // namespace

std::string asFolderPrefix(const std::string& folder) {
  if (folder == ".") return "";
  return folder.ends_with('/') || folder.ends_with(static_cast<char>(fs::path::preferred_separator)) ? folder
                                                                                                     : folder + '/';
}

Result<std::vector<std::string>> namesInFolder(const std::string& prefix) {
  std::vector<std::string> names;
  std::error_code error;
  for (fs::directory_iterator entry(pathFromUtf8(prefix + '.'), error), end; !error && entry != end;
       entry.increment(error)) {
    names.push_back(utf8FromPath(entry->path().filename()));
  }
  if (error == std::errc::no_such_file_or_directory) return Failure{"no such folder"};
  if (error == std::errc::not_a_directory) return Failure{"it is a file, not a folder"};
  if (error) return Failure{"it cannot be read (" + error.message() + ")"};
  std::ranges::sort(names);
  return names;
}

Result<std::string> findBank(const std::string& path) {
  std::error_code ignored;
  if (!fs::is_directory(pathFromUtf8(path), ignored)) return path;
  const std::string prefix = asFolderPrefix(path);
  const Result<std::vector<std::string>> names = namesInFolder(prefix);
  if (!names) return Failure{path + ": " + names.failure().cause};
  if (std::ranges::count(*names, kUsualBankName) > 0) return prefix + std::string(kUsualBankName);
  std::vector<std::string> banks;
  for (const std::string& name : *names) {
    if (!name.starts_with('.') && looksLikeBank(prefix + name)) banks.push_back(prefix + name);
  }
  if (banks.size() == 1) return banks.front();
  if (banks.empty()) return Failure{path + ": there is no bank in that folder; `segue init` writes one"};
  return Failure{path + ": there are several banks in that folder; name one, such as " + banks.front()};
}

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
