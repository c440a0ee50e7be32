#include "demo/platform/slot_file.hpp"

#include <filesystem>
#include <fstream>
#include <sstream>

namespace demo {
namespace {

std::filesystem::path fileIn(const std::string& folder, const std::string& name) {
  return std::filesystem::path(std::u8string(folder.begin(), folder.end())) / name;
}

}  // namespace

std::optional<std::string> SlotFile::readSlot() {
  const std::ifstream file(fileIn(folder_, name_), std::ios::binary);
  if (folder_.empty() || !file) return {};
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

bool SlotFile::writeSlot(const std::string& text) {
  if (folder_.empty()) return false;
  const std::filesystem::path draft = fileIn(folder_, name_ + ".new");
  std::ofstream file(draft, std::ios::binary);
  file << text;
  file.close();
  if (!file) return false;
  std::error_code error;
  std::filesystem::rename(draft, fileIn(folder_, name_), error);
  return !error;
}

}  // namespace demo
