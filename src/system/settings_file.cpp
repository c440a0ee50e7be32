#include "system/settings_file.hpp"

#include <algorithm>
#include <chrono>
#include <string_view>
#include <system_error>
#include <thread>
#include <utility>

#include "segue/base/limits.hpp"
#include "segue/base/text.hpp"
#include "segue/settings/settings_json.hpp"
#include "system/files.hpp"
#include "system/os/os.hpp"

namespace segue {
namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

/// The same names pass on every OS, so that a game which works on one works on all.
bool isFolderName(std::string_view name) {
  constexpr std::string_view kForbidden = "/\\:*?\"<>|";
  const auto isForbidden = [&](char letter) {
    return static_cast<unsigned char>(letter) < ' ' || kForbidden.find(letter) != std::string_view::npos;
  };
  // Windows drops trailing dots and spaces, so a name with nothing else in it could mean the parent folder.
  return std::ranges::none_of(name, isForbidden) && name.find_first_not_of(". ") != std::string_view::npos;
}

fs::path withSuffix(fs::path path, const std::string& suffix) { return path += suffix; }

/// The file that a chain of symbolic links ends at, which need not exist. A save must replace that file, not the link.
fs::path followLinks(fs::path path) {
  constexpr int kMaxLinks = 40;
  std::error_code notALink;
  for (int link = 0; link < kMaxLinks && fs::is_symlink(path, notALink); ++link) {
    path = path.parent_path() / fs::read_symlink(path, notALink);
  }
  return path;
}

std::optional<Failure> waitFor(SaveLock& lock) {
  constexpr std::chrono::seconds kTimeout(3);
  constexpr std::chrono::milliseconds kPause(1);
  const auto deadline = Clock::now() + kTimeout;
  while (!lock.tryLock()) {
    if (Clock::now() > deadline) return Failure{"another program keeps it locked"};
    std::this_thread::sleep_for(kPause);
  }
  return std::nullopt;
}

/// Writes a file's new contents to a temporary file beside it, which `commit` renames into place. Hold the `SaveLock`
/// while using it: the temporary file always has the same name, so that killed saves leave at most one behind.
class FileReplacement {
 public:
  FileReplacement(const fs::path& file, std::string_view contents, const fs::path& permissionsFrom)
      : file_(file), temporary_(withSuffix(file, ".tmp")) {
    discard();
    error_ = writeNewFile(temporary_, contents, permissionsFrom);
  }
  FileReplacement(const FileReplacement&) = delete;
  FileReplacement& operator=(const FileReplacement&) = delete;
  ~FileReplacement() { discard(); }

  [[nodiscard]] std::optional<Failure> commit() {
    if (!error_) error_ = renameDurably(temporary_, file_);
    return error_ ? std::optional(Failure{error_.message()}) : std::nullopt;
  }

 private:
  void discard() {
    std::error_code absent;
    fs::remove(temporary_, absent);
  }

  fs::path file_;
  fs::path temporary_;
  std::error_code error_;
};

/// Writes the damaged text to FILE.bad. An earlier copy may be the only one with the player's keys, so it is first
/// renamed to FILE.bad.1, or the next free number.
std::optional<Failure> keepDamagedCopy(const fs::path& file, const std::string& damaged) {
  constexpr int kMaxEarlierCopies = 9;
  const fs::path copy = withSuffix(file, ".bad");
  if (const auto earlier = readSettings(copy); earlier && *earlier == damaged) return std::nullopt;
  std::error_code absent;
  for (int number = 1; number <= kMaxEarlierCopies && fs::exists(copy, absent); ++number) {
    const fs::path numbered = withSuffix(copy, "." + std::to_string(number));
    if (!fs::exists(numbered, absent)) fs::rename(copy, numbered, absent);
  }
  return FileReplacement(copy, damaged, file).commit();
}

bool isReadOnly(const fs::path& file) {
  std::error_code absent;
  return (fs::status(file, absent).permissions() & fs::perms::owner_write) == fs::perms::none;
}

SaveOutcome failed(Failure failure) { return {.failure = std::move(failure)}; }

/// One attempt at saving. The game may write the file too, without taking the lock; if it seems to be doing so, this
/// returns nothing and the caller tries again. Damaged text is replaced only if it equals `stableText`, which the
/// caller has seen to stop changing.
std::optional<SaveOutcome> tryToSave(const fs::path& file, const fs::path& target,
                                     const std::vector<std::string>& changes,
                                     const std::optional<std::string>& stableText) {
  SaveLock lock(target);
  if (auto failure = waitFor(lock)) return failed(*failure);
  const Result<std::optional<std::string>> read = readSettings(target);
  if (!read) return failed(read.failure());
  if (isReadOnly(target)) return failed({"it is read-only"});
  const std::optional<std::string>& stored = *read;
  const bool wasDamaged = isDamaged(stored);
  if (wasDamaged && stored != stableText) return std::nullopt;

  std::optional<std::string> text = stored;
  for (const std::string& change : changes) text = mergeSettings(text, change).json;
  if (!text || text == stored) return SaveOutcome();
  if (wasDamaged) {
    if (auto failure = keepDamagedCopy(file, stored.value_or(""))) return failed(*failure);
  }
  FileReplacement replacement(target, *text, target);
  // Waiting for the disk took long enough for the game to have written the file meanwhile.
  if (const auto again = readSettings(target); !again || *again != stored) return std::nullopt;
  return SaveOutcome{.keptDamagedCopy = wasDamaged, .failure = replacement.commit()};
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

bool isDamaged(const std::optional<std::string>& text) { return text && parseSettings(*text, "", {}).damaged; }

Result<std::optional<std::string>> readSettingsWhenStable(const fs::path& file, std::chrono::milliseconds stableFor,
                                                          std::chrono::milliseconds timeout) {
  constexpr std::chrono::milliseconds kPause(5);
  const auto deadline = Clock::now() + timeout;
  std::pair<std::optional<std::string>, std::int64_t> lastSeen;
  for (auto stableSince = Clock::now();; std::this_thread::sleep_for(kPause)) {
    Result<std::optional<std::string>> text = readSettings(file);
    if (!text || !isDamaged(*text)) return text;
    // A game that writes again and again may leave the same partial text at each look, so compare the write time too.
    const std::pair seen(*text, writeTimeOf(file));
    if (std::exchange(lastSeen, seen) != seen) stableSince = Clock::now();
    if (Clock::now() >= std::min(stableSince + stableFor, deadline)) return text;
  }
}

SaveOutcome saveSettings(const fs::path& file, const std::vector<std::string>& changes) {
  constexpr std::chrono::seconds kStableFor(1);
  constexpr std::chrono::seconds kTimeout(5);
  const fs::path target = followLinks(file);
  std::error_code error;
  fs::create_directories(target.parent_path(), error);
  if (error) return failed({"its folder cannot be made (" + error.message() + ")"});

  const auto deadline = Clock::now() + kTimeout;
  std::optional<std::string> stableText;
  do {
    if (auto outcome = tryToSave(file, target, changes, stableText)) return *outcome;
    // This wait is outside the lock, so that other savers do not time out behind it.
    Result<std::optional<std::string>> text = readSettingsWhenStable(target, kStableFor, kTimeout);
    if (!text) return failed(text.failure());
    stableText = std::move(*text);
  } while (Clock::now() < deadline);
  return failed({"another program keeps writing it"});
}

}  // namespace segue
