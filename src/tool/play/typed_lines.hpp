#pragma once

#include <memory>
#include <optional>
#include <string>

namespace segue::tool {

/// The lines of standard input, without waiting for them.
class TypedLines {
 public:
  TypedLines();

  [[nodiscard]] std::optional<std::string> take();
  /// The input has ended, and every line has been taken.
  [[nodiscard]] bool ended() const;

 private:
  struct Queue;
  std::shared_ptr<Queue> queue_;  ///< Shared with a thread that may outlive this, since a read cannot be cancelled.
};

}  // namespace segue::tool
