#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tool/io/console.hpp"

namespace segue::tool {

/// The file in which an output folder lists what builds have written there.
inline constexpr std::string_view kBuildRecordName = ".segue-build";

/// The folder that a bank is built into. It replaces and removes only what builds of that bank wrote, and reports
/// whatever it cannot do.
class OutputFolder {
 public:
  /// `inputs` are the files that the build reads.
  OutputFolder(const std::string& path, std::string bankName, const std::vector<std::string>& inputs, Console& console);

  [[nodiscard]] std::string pathOf(std::string_view name) const { return prefix_ + std::string(name); }

  /// False if an input, a link or someone else's file is in the way.
  bool mayWrite(const std::string& name);
  /// The bytes that an earlier build made by this recipe, if they are still there.
  [[nodiscard]] std::optional<std::string> findMadeBy(const std::string& recipe) const;
  bool write(const std::string& name, const std::string& recipe, std::string_view bytes);
  /// Removes what earlier builds of the bank wrote and this one did not, and gives the number of files.
  std::size_t removeStale();

 private:
  struct Record {
    std::string recipe;
    std::string hash;
  };
  /// A file's name, and that of the bank whose build wrote it.
  using Key = std::pair<std::string, std::string>;

  void readRecords();
  bool addRecord(const Key& key, const Record& record);
  [[nodiscard]] static std::string lineOf(const Key& key, const Record& record);
  [[nodiscard]] std::optional<std::string> readIfHashIs(const std::string& name, const std::string& hash) const;
  [[nodiscard]] bool isInput(const std::string& name) const;
  [[nodiscard]] bool passesThroughLink(const std::string& name) const;
  /// The name of another bank whose build lists the file, or nothing.
  [[nodiscard]] std::optional<std::string> otherUserOf(const std::string& name) const;
  /// This bank's name for the same file in another letter case, where the file system ignores that.
  [[nodiscard]] std::optional<std::string> otherSpellingOf(const std::string& name) const;
  bool refuse(const std::string& name, const std::string& cause);

  std::string prefix_;
  std::string bankName_;
  std::set<std::string> inputs_;  ///< Their real paths, in lower case.
  Console& console_;
  std::map<Key, Record> records_;
  std::set<std::string> written_;
};

}  // namespace segue::tool
