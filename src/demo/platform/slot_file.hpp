#pragma once

#include <string>

#include "demo/game/save_slot.hpp"

namespace demo {

/// The save slot on the desktop: save.json in a folder.
class SlotFile final : public SlotStorage {
 public:
  /// The folder's path is in UTF-8. With an empty one, nothing can be saved.
  explicit SlotFile(std::string folder) : folder_(std::move(folder)) {}

  [[nodiscard]] std::optional<std::string> readSlot() override;
  [[nodiscard]] bool writeSlot(const std::string& text) override;

 private:
  std::string folder_;
};

}  // namespace demo
