#pragma once

#include <map>
#include <memory>
#include <segue/options.hpp>
#include <set>
#include <string>

namespace demo {

/// Where a bank comes from: the two fields of `segue::Options` that say so.
struct BankSource {
  std::string path{};
  segue::ReadCallback read{};
};

struct DroppedFile {
  std::string path{};  ///< Its name, after any folders that were dropped with it.
  segue::Bytes bytes{};
  /// On the desktop, a bank is opened here, so that it finds its own files and is reloaded when it is saved.
  std::string pathOnDisk{};
};

/// The files that a player has dropped on the game, kept in memory. Later drops add to them and replace them.
class DroppedFiles {
 public:
  /// Gives what should play now: the drop's bank; or the last bank, if it names one of the drop's audio files; or else
  /// those files in turn, ahead of earlier ones. Gives nothing if the drop has neither a bank nor audio.
  [[nodiscard]] std::optional<BankSource> add(std::vector<DroppedFile> drop);
  /// For a bank that did not load, which must not keep the audio that it names from playing.
  void forgetBank() { namesInBank_.clear(); }

 private:
  using Files = std::map<std::string, std::shared_ptr<const segue::Bytes>>;

  void keep(DroppedFile& file);
  [[nodiscard]] BankSource playInTurn(std::vector<std::string> songs);
  [[nodiscard]] static BankSource sourceOf(std::string bank, Files files);

  Files files_;
  std::string bank_;
  std::set<std::string> namesInBank_;
  std::vector<std::string> songs_;
};

}  // namespace demo
