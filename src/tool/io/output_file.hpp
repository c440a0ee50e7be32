#pragma once

#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>
#include <vector>

#include "tool/io/console.hpp"

namespace segue::tool {

/// Absolute, and through any links. The file need not exist.
[[nodiscard]] std::filesystem::path realPathOf(const std::string& path);

/// A file that appears whole or not at all: until `commit`, whatever was at its path stays. A device or a pipe is
/// written directly. The first failure is reported.
class OutputFile {
 public:
  OutputFile(std::string path, Console& console);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  [[nodiscard]] bool good() const { return !failed_; }
  void write(std::string_view bytes);
  bool commit();

 private:
  void checkStream();
  void fail(const std::string& cause);

  std::string path_;
  Console& console_;
  std::filesystem::path target_;
  std::filesystem::path partial_;  ///< Empty when there is nothing to move or remove.
  std::ofstream stream_;
  bool failed_ = false;
};

/// Leaves alone a file that holds these bytes already, so that no build sees it as changed.
bool writeWholeFile(const std::string& path, std::string_view bytes, Console& console);

/// Reports, and gives true, if writing `output` would destroy one of `others`.
[[nodiscard]] bool wouldOverwrite(const std::string& output, const std::vector<std::string>& others, Console& console);

}  // namespace segue::tool
