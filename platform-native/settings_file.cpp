#include "platform-native/settings_file.hpp"

#include <algorithm>
#include <chrono>
#include <string_view>
#include <system_error>
#include <thread>
#include <utility>

#include "platform-native/files.hpp"
#include "platform-native/os/os.hpp"
#include "segue/base/limits.hpp"
#include "segue/base/text.hpp"
#include "segue/settings/settings_json.hpp"

namespace segue {
namespace {

namespace fs = std::filesystem;

/// The same names pass on every OS, so that a game which works on one works on all.
bool isFolderName(std::string_view name) {
  constexpr std::string_view kForbidden = "/\\:*?\"<>|";
  const auto isForbidden = [&](char letter) {
    return static_cast<unsigned char>(letter) < ' ' || kForbidden.find(letter) != std::string_view::npos;
  };
  // Windows drops trailing dots and spaces, so these alone could name the parent.
  return std::ranges::none_of(name, isForbidden) && name.find_first_not_of(". ") != std::string_view::npos;
}

fs::path withSuffix(fs::path path, const std::string& suffix) { return path += suffix; }

/// Where the bytes really are, or will be: replacing a link would cut it.
fs::path followLinks(fs::path path) {
  constexpr int kMaxLinks = 40;
  std::error_code notALink;
  for (int link = 0; link < kMaxLinks && fs::is_symlink(path, notALink); ++link) {
    path = path.parent_path() / fs::read_symlink(path, notALink);
  }
  return path;
}

std::optional<Failure> waitFor(SaveLock& lock) {
  constexpr std::chrono::seconds kPatience(3);
  constexpr std::chrono::milliseconds kPause(1);
  const auto deadline = std::chrono::steady_clock::now() + kPatience;
  while (!lock.tryLock()) {
    if (std::chrono::steady_clock::now() > deadline) return Failure{"another program keeps it locked"};
    std::this_thread::sleep_for(kPause);
  }
  return std::nullopt;
}

/// Under the lock, which lets the temporary file have one name: however often a save is killed, one is left at most.
std::optional<Failure> replaceFile(const fs::path& file, std::string_view contents, const fs::path& model) {
  const fs::path temporary = withSuffix(file, ".tmp");
  std::error_code absent;
  fs::remove(temporary, absent);
  std::error_code error = writeNewFile(temporary, contents, model);
  if (!error) error = renameDurably(temporary, file);
  if (!error) return std::nullopt;
  fs::remove(temporary, absent);
  return Failure{error.message()};
}

/// An earlier copy may be the only one with the player's keys, so it moves to the first free number.
std::optional<Failure> keepDamagedCopy(const fs::path& file, const std::string& damaged) {
  constexpr int kMaxEarlierCopies = 9;
  const fs::path copy = withSuffix(file, ".bad");
  if (const auto earlier = readSettings(copy); earlier && *earlier == damaged) return std::nullopt;
  std::error_code absent;
  for (int number = 1; number <= kMaxEarlierCopies && fs::exists(copy, absent); ++number) {
    const fs::path numbered = withSuffix(copy, "." + std::to_string(number));
    if (!fs::exists(numbered, absent)) fs::rename(copy, numbered, absent);
  }
  return replaceFile(copy, damaged, file);
}

bool isReadOnly(const fs::path& file) {
  std::error_code absent;
  return (fs::status(file, absent).permissions() & fs::perms::owner_write) == fs::perms::none;
}

}  // namespace

Result<fs::path> locateSettings(const Options& options) {
  fs::path file = pathFromUtf8(options.settingsFile);
  if (file.empty()) {
    if (options.game.empty()) return Failure{"the options name neither a game nor a settingsFile"};
    if (!isFolderName(options.game)) {
      return Failure{"the game's name " + inQuotes(options.game) + " cannot be a folder's name"};
    }
    const fs::path preferences = preferencesFolder();
    if (preferences.empty()) return Failure{"this user has no home folder"};
    file = preferences / pathFromUtf8(options.game) / "settings.json";
  }
  std::error_code error;
  file = fs::absolute(file, error);
  if (error) return Failure{"there is no working folder (" + error.message() + ")"};
  return file;
}

Result<std::optional<std::string>> readSettings(const fs::path& file) {
  std::error_code error;
  const fs::file_type type = fs::status(file, error).type();
  if (type == fs::file_type::not_found) return std::optional<std::string>();
  if (!error && type != fs::file_type::regular) return Failure{"it is not an ordinary file"};
  const Result<Bytes> bytes = readFile(utf8FromPath(file), kMaxJsonBytes);
  if (!bytes) return bytes.failure();
  return std::optional<std::string>(std::in_place, bytes->begin(), bytes->end());
}

SaveOutcome saveSettings(const fs::path& file, const std::vector<std::string>& changes) {
  const auto failed = [](Failure failure) { return SaveOutcome{.failure = std::move(failure)}; };
  const fs::path target = followLinks(file);
  std::error_code error;
  fs::create_directories(target.parent_path(), error);
  if (error) return failed({"its folder cannot be made (" + error.message() + ")"});

  SaveLock lock(target);
  if (auto failure = waitFor(lock)) return failed(*failure);
  const Result<std::optional<std::string>> stored = readSettings(target);
  if (!stored) return failed(stored.failure());
  if (isReadOnly(target)) return failed({"it is read-only"});

  std::optional<std::string> text = *stored;
  bool wasDamaged = false;
  for (const std::string& change : changes) {
    MergedSettings merged = mergeSettings(text, change);
    wasDamaged |= merged.storedWasDamaged;
    text = std::move(merged.json);
  }
  if (text == *stored) return {};
  if (wasDamaged) {
    if (auto failure = keepDamagedCopy(file, stored->value_or(""))) return failed(*failure);
  }
  return {.keptDamagedCopy = wasDamaged, .failure = replaceFile(target, *text, target)};
}

std::optional<Failure> setAsideSettings(const fs::path& file) {
  const fs::path target = followLinks(file);
  SaveLock lock(target);
  if (auto failure = waitFor(lock)) return failure;
  const Result<std::optional<std::string>> stored = readSettings(target);
  if (!stored) return stored.failure();
  if (!*stored || !parseSettings(**stored, "", {}).damaged) return std::nullopt;
  if (auto failure = keepDamagedCopy(file, **stored)) return failure;
  std::error_code error;
  fs::remove(target, error);
  return error ? std::optional(Failure{error.message()}) : std::nullopt;
}

}  // namespace segue
