#include "demo/audio/dropped_files.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "demo/ui/wording.hpp"

namespace demo {
namespace {

using nlohmann::json;

constexpr std::string_view kUsualBank = "audio.json";
constexpr std::array<std::string_view, 10> kAudioExtensions{".ogg", ".oga", ".opus", ".wav", ".flac",
                                                            ".mp3", ".mod", ".xm",   ".s3m", ".it"};
constexpr std::array<std::string_view, 3> kAudioSignatures{"OggS", "fLaC", "ID3"};

std::string_view textOf(const DroppedFile& file) {
  return {reinterpret_cast<const char*>(file.bytes.data()), file.bytes.size()};
}

bool hasExtension(const DroppedFile& file, std::string_view extension) {
  const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter + 'a' - 'A' : letter; };
  const std::string_view path = file.path;
  return path.size() >= extension.size() &&
         std::ranges::equal(path.substr(path.size() - extension.size()), extension, {}, lower);
}

bool isAudio(const DroppedFile& file) {
  return std::ranges::any_of(kAudioExtensions, [&](auto extension) { return hasExtension(file, extension); }) ||
         std::ranges::any_of(kAudioSignatures, [&](auto signature) { return textOf(file).starts_with(signature); });
}

json parse(const DroppedFile& file) {
  return json::parse(textOf(file), nullptr, /*allow_exceptions=*/false, /*ignore_comments=*/true);
}

/// 0 for a file that is no bank. A broken bank counts, so that its author hears what is wrong with it.
int likenessToBank(const DroppedFile& file) {
  if (!hasExtension(file, ".json")) return 0;
  if (fileNameOf(file.path) == kUsualBank) return 3;
  const json bank = parse(file);
  if (bank.is_discarded()) return textOf(file).find("\"tracks\"") != std::string_view::npos ? 1 : 0;
  const auto holdsNames = [&bank](const char* key) { return bank.contains(key) && bank[key].is_object(); };
  return holdsNames("tracks") || holdsNames("sounds") ? 2 : 0;
}

/// Each of its strings as a file's name, since only the library knows which keys hold files.
std::set<std::string> fileNamesIn(const json& bank) {
  std::set<std::string> names;
  for (std::vector<const json*> unread{&bank}; !unread.empty();) {
    const json& value = *unread.back();
    unread.pop_back();
    if (value.is_string()) names.insert(fileNameOf(value.get<std::string>()));
    if (!value.is_structured()) continue;
    for (const json& part : value) unread.push_back(&part);
  }
  return names;
}

segue::Bytes bankThatPlays(const std::vector<std::string>& paths) {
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

std::optional<BankSource> DroppedFiles::add(std::vector<DroppedFile> drop) {
  const auto bank = std::ranges::max_element(drop, {}, likenessToBank);
  bool forBank = bank != drop.end() && likenessToBank(*bank) > 0;
  if (forBank && !bank->pathOnDisk.empty()) return BankSource{bank->pathOnDisk};
  if (forBank) {
    bank_ = bank->path;
    namesInBank_ = fileNamesIn(parse(*bank));
    keep(*bank);
    drop.erase(bank);
  }

  std::vector<std::string> songs;
  for (DroppedFile& file : drop) {
    const bool named = namesInBank_.contains(fileNameOf(file.path));
    if (!named && !isAudio(file)) continue;
    forBank = forBank || named;
    songs.push_back(file.path);
    keep(file);
  }
  if (forBank) return sourceOf(bank_, files_);
  if (songs.empty()) return {};
  return playInTurn(std::move(songs));
}

void DroppedFiles::keep(DroppedFile& file) {
  // A file dropped by itself is a new version of any with its name.
  std::erase_if(files_, [&file](const auto& kept) { return fileNameOf(kept.first) == file.path; });
  files_[file.path] = std::make_shared<const segue::Bytes>(std::move(file.bytes));
}

BankSource DroppedFiles::playInTurn(std::vector<std::string> songs) {
  std::ranges::sort(songs);
  std::erase_if(songs_,
                [&](const auto& song) { return !files_.contains(song) || std::ranges::count(songs, song) > 0; });
  songs_.insert(songs_.begin(), songs.begin(), songs.end());
  Files files = files_;
  files[std::string(kUsualBank)] = std::make_shared<const segue::Bytes>(bankThatPlays(songs_));
  return sourceOf(std::string(kUsualBank), std::move(files));
}

BankSource DroppedFiles::sourceOf(std::string bank, Files files) {
  return {std::move(bank), [files = std::move(files)](const std::string& path) -> std::optional<segue::Bytes> {
            if (const auto exact = files.find(path); exact != files.end()) return *exact->second;
            // Files that are dropped loose have lost the folders that the bank names.
            for (const auto& [dropped, bytes] : files) {
              if (fileNameOf(dropped) == fileNameOf(path)) return *bytes;
            }
            return {};
          }};
}

}  // namespace demo
