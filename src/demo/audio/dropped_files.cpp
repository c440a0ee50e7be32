#include "demo/audio/dropped_files.hpp"

#include <nlohmann/json.hpp>

namespace demo {
namespace {

constexpr std::string_view kUsualBank = "audio.json";

std::string fileNameOf(const std::string& path) { return path.substr(path.find_last_of("/\\") + 1); }

segue::Bytes bankThatPlays(const std::vector<std::string>& paths) {
  using nlohmann::json;
  json bank{{"version", 1}, {"rules", json::array({{{"when", json::object()}, {"play", "dropped files"}}})}};
  json& playlist = bank["playlists"]["dropped files"];
  playlist = {{"order", "sequence"}, {"advance", paths.size() > 1}};
  for (const std::string& path : paths) {
    bank["tracks"][path] = path;
    playlist["tracks"].push_back(path);
  }
  const std::string text = bank.dump(-1, ' ', false, json::error_handler_t::replace);
  return {text.begin(), text.end()};
}

}  // namespace

void DroppedFiles::add(const std::string& path, segue::Bytes bytes) {
  const auto content = std::make_shared<const segue::Bytes>(std::move(bytes));
  const std::string name = fileNameOf(path);
  if (name == path) {
    // A file dropped by itself is a new version of any with its name.
    std::erase_if(files_, [&name](const auto& file) { return fileNameOf(file.first) == name; });
  }
  files_[path] = content;
  // A folder may hold other JSON, so there the usual name wins.
  const bool outranked = name != path && name != kUsualBank && fileNameOf(bank_) == kUsualBank;
  if (name.ends_with(".json") && !outranked) bank_ = path;
}

BankSource DroppedFiles::source() const {
  Files files = files_;
  std::string bank = bank_;
  if (bank.empty()) {
    std::vector<std::string> paths;
    for (const auto& file : files) paths.push_back(file.first);
    bank = kUsualBank;
    files[bank] = std::make_shared<const segue::Bytes>(bankThatPlays(paths));
  }
  return {bank, [files = std::move(files)](const std::string& path) -> std::optional<segue::Bytes> {
            if (const auto exact = files.find(path); exact != files.end()) return *exact->second;
            // Files that are dropped loose have lost the folders that the bank names.
            for (const auto& [dropped, bytes] : files) {
              if (fileNameOf(dropped) == fileNameOf(path)) return *bytes;
            }
            return {};
          }};
}

}  // namespace demo
