#pragma once

#include <map>
#include <memory>
#include <segue/options.hpp>
#include <string>

namespace demo {

/// Where a bank comes from: the two fields of `segue::Options` that say so.
struct BankSource {
  std::string path{};
  segue::ReadCallback read{};
};

/// The files that a player has dropped on the game, kept in memory. Later drops add to them and replace them.
class DroppedFiles {
 public:
  /// `path` is the file's name, after any folders that were dropped with it.
  void add(const std::string& path, segue::Bytes bytes);
  /// The dropped bank; or, with audio files alone, a bank that plays them in turn on every screen.
  [[nodiscard]] BankSource source() const;

 private:
  using Files = std::map<std::string, std::shared_ptr<const segue::Bytes>>;

  Files files_;
  std::string bank_;
};

}  // namespace demo
