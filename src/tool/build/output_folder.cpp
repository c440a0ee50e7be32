#include "tool/build/output_folder.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "segue/decode/bytes.hpp"
#include "system/files.hpp"
#include "tool/build/hash.hpp"
#include "tool/io/audio_files.hpp"
#include "tool/io/inputs.hpp"
#include "tool/io/json_tree.hpp"
#include "tool/io/output_file.hpp"
#include "tool/io/wording.hpp"

namespace segue::tool {
namespace {

namespace fs = std::filesystem;

std::string comparable(const std::string& path) { return inLowerCase(utf8FromPath(realPathOf(path))); }

bool exists(const std::string& path) {
  std::error_code ignored;
  return fs::exists(pathFromUtf8(path), ignored);
}

/// The record is a file like any other, so it is not trusted to stay within the folder.
bool staysWithin(const std::string& name) {
  const fs::path path = pathFromUtf8(name);
  return !name.empty() && !path.has_root_path() && std::find(path.begin(), path.end(), "..") == path.end();
}

}  // namespace

OutputFolder::OutputFolder(const std::string& path, std::string bankName, const std::vector<std::string>& inputs,
                           Console& console)
    : prefix_(asFolderPrefix(path)), bankName_(std::move(bankName)), console_(console) {
  for (const std::string& input : inputs) inputs_.insert(comparable(input));
  readRecords();
}

// Each line is a list of a file's name, its bank, its recipe and its hash. A later line replaces an earlier one.
void OutputFolder::readRecords() {
  std::ifstream file(pathFromUtf8(pathOf(kBuildRecordName)), std::ios::binary);
  for (std::string line; std::getline(file, line);) {
    const Result<Json> json = parseJson(line, "");
    if (!json || json->items.size() != 4 || !staysWithin(json->items[0].text)) continue;
    const std::vector<Json>& fields = json->items;
    records_[{fields[0].text, fields[1].text}] = {fields[2].text, fields[3].text};
  }
}

std::string OutputFolder::lineOf(const Key& key, const Record& record) {
  return toOneLine(
             jsonList({jsonText(key.first), jsonText(key.second), jsonText(record.recipe), jsonText(record.hash)})) +
         '\n';
}

bool OutputFolder::addRecord(const Key& key, const Record& record) {
  Record& known = records_[key];
  if (known.recipe == record.recipe && known.hash == record.hash) return true;
  known = record;
  std::ofstream file(pathFromUtf8(pathOf(kBuildRecordName)), std::ios::binary | std::ios::app);
  // A build that was killed may have left half a line.
  file << '\n' << lineOf(key, record) << std::flush;
  return file ||
         refuse(std::string(kBuildRecordName), "cannot be written (" + std::generic_category().message(errno) + ")");
}

std::optional<std::string> OutputFolder::readIfHashIs(const std::string& name, const std::string& hash) const {
  const Result<Bytes> bytes = readAudioFile(pathOf(name));
  if (!bytes || hashOf(asText(*bytes)) != hash) return std::nullopt;
  return std::string(asText(*bytes));
}

bool OutputFolder::isInput(const std::string& name) const { return inputs_.contains(comparable(pathOf(name))); }

bool OutputFolder::passesThroughLink(const std::string& name) const {
  fs::path path = pathFromUtf8(prefix_);
  for (const fs::path& part : pathFromUtf8(name)) {
    path /= part;
    std::error_code ignored;
    if (fs::is_symlink(path, ignored)) return true;
  }
  return false;
}

std::optional<std::string> OutputFolder::otherUserOf(const std::string& name) const {
  for (auto each = records_.lower_bound({name, ""}); each != records_.end() && each->first.first == name; ++each) {
    if (each->first.second != bankName_) return each->first.second;
  }
  return std::nullopt;
}

std::optional<std::string> OutputFolder::otherSpellingOf(const std::string& name) const {
  if (records_.contains({name, bankName_}) || !exists(pathOf(name))) return std::nullopt;
  for (const auto& [key, record] : records_) {
    const auto& [other, bank] = key;
    if (bank != bankName_ || written_.contains(other) || inLowerCase(other) != inLowerCase(name)) continue;
    std::error_code ignored;
    if (fs::equivalent(pathFromUtf8(pathOf(other)), pathFromUtf8(pathOf(name)), ignored)) return other;
  }
  return std::nullopt;
}

bool OutputFolder::refuse(const std::string& name, const std::string& cause) {
  console_.error(pathOf(name) + ": " + cause);
  return false;
}

bool OutputFolder::mayWrite(const std::string& name) {
  if (isInput(name)) return refuse(name, "the build reads that file, so it cannot write it; choose another folder");
  if (passesThroughLink(name)) {
    return refuse(name, "it would be written through a symbolic link; remove that, or choose another folder");
  }
  const bool isBuilt =
      name == kBuildRecordName || records_.contains({name, bankName_}) || otherUserOf(name) || otherSpellingOf(name);
  if (isBuilt || !exists(pathOf(name))) return true;
  return refuse(name, "no build wrote that file, so it is not replaced; move it away, or choose another folder");
}

std::optional<std::string> OutputFolder::findMadeBy(const std::string& recipe) const {
  for (const auto& [key, record] : records_) {
    if (record.recipe != recipe) continue;
    if (std::optional<std::string> bytes = readIfHashIs(key.first, record.hash)) return bytes;
  }
  return std::nullopt;
}

bool OutputFolder::write(const std::string& name, const std::string& recipe, std::string_view bytes) {
  if (!mayWrite(name)) return false;
  const std::string hash = hashOf(bytes);
  const std::optional<std::string> otherBank = otherUserOf(name);
  if (otherBank && records_.at({name, *otherBank}).hash != hash && exists(pathOf(name))) {
    return refuse(name, "the build of " + *otherBank + " has another file there; use --hash, or another folder");
  }
  std::error_code error;
  if (const auto other = otherSpellingOf(name)) {
    fs::rename(pathFromUtf8(pathOf(*other)), pathFromUtf8(pathOf(name)), error);
    records_.erase({*other, bankName_});
  }
  const fs::path folder = pathFromUtf8(pathOf(name)).parent_path();
  if (!folder.empty()) fs::create_directories(folder, error);
  if (error) return refuse(name, "cannot be written (" + error.message() + ")");
  written_.insert(name);
  // The record comes first, so that a build which is killed leaves no file that the next takes for someone else's.
  return addRecord({name, bankName_}, {recipe, hash}) && writeWholeFile(pathOf(name), bytes, console_);
}

std::size_t OutputFolder::removeStale() {
  std::size_t removed = 0;
  std::string lines;
  for (const auto& [key, record] : records_) {
    const auto& [name, bank] = key;
    if (bank != bankName_ || written_.contains(name)) {
      lines += lineOf(key, record);
      continue;
    }
    if (otherUserOf(name) || !exists(pathOf(name)) || isInput(name) || passesThroughLink(name)) continue;
    std::error_code error;
    if (!readIfHashIs(name, record.hash)) {
      console_.warn(pathOf(name) + ": it is no longer used, but has changed since it was built, so it stays");
    } else if (fs::remove(pathFromUtf8(pathOf(name)), error)) {
      ++removed;
      // A folder that still holds anything is not removed.
      fs::path folder = pathFromUtf8(name).parent_path();
      while (!folder.empty() && fs::remove(pathFromUtf8(prefix_) / folder, error)) folder = folder.parent_path();
    } else {
      console_.warn(pathOf(name) + ": it is no longer used, but cannot be removed (" + error.message() + ")");
      lines += lineOf(key, record);
    }
  }
  writeWholeFile(pathOf(kBuildRecordName), lines, console_);
  return removed;
}

}  // namespace segue::tool
