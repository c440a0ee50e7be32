#pragma once

#include <string>

#include "demo/game/save_slot.hpp"

namespace demo {

/// A slot on the desktop: a file in a folder.
class SlotFile final : public SlotStorage {
 public:
  /// The folder's path is in UTF-8. With an empty one, nothing can be saved.
  SlotFile(std::string folder, std::string name) : folder_(std::move(folder)), name_(std::move(name)) {}

  [[nodiscard]] std::optional<std::string> readSlot() override;
  [[nodiscard]] bool writeSlot(const std::string& text) override;

 private:
  std::string folder_;
  std::string name_;
};

}  // namespace demo
