#pragma once

#include <optional>
#include <string>

#include "demo/audio/soundtrack.hpp"
#include "demo/ui/description.hpp"

namespace demo {

/// The inspector's rows of facts. What is typed takes effect on Enter, or when its box is left.
class FactsEditor {
 public:
  void show(Soundtrack& soundtrack, Description& description);

 private:
  /// Gives the new value once the player has changed it.
  std::optional<segue::FactValue> edit(const std::string& name, const segue::FactValue& value,
                                       Description& description);
  void showNewFact(Soundtrack& soundtrack, Description& description);

  std::map<std::string, std::string> drafts_;  ///< By the fact's name, until each takes effect.
  std::string newFact_;
};

}  // namespace demo
