#include <doctest/doctest.h>

#include <filesystem>
#include <random>

#include "demo/platform/slot_file.hpp"

namespace demo {
namespace {

TEST_CASE("demo: the slot's file is replaced whole, in a folder with any name") {
  const auto folder = std::filesystem::temp_directory_path() / u8"sé guè" / std::to_string(std::random_device()());
  const std::u8string utf8 = folder.u8string();
  SlotFile file({utf8.begin(), utf8.end()}, "save.json");
  CHECK_FALSE(file.writeSlot("there is no folder yet"));

  std::filesystem::create_directories(folder);
  CHECK_FALSE(file.readSlot().has_value());
  CHECK(file.writeSlot("a long first text"));
  CHECK(file.writeSlot("short"));
  CHECK(file.readSlot() == "short");
  CHECK(std::filesystem::remove_all(folder) == 2);
}

}  // namespace
}  // namespace demo
