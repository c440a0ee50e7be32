#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "segue/bank/bank_names.hpp"
#include "segue/bank/bank_parser.hpp"
#include "segue/bank/merged_bank.hpp"
#include "segue/base/problem_log.hpp"
#include "segue/director/load_queue.hpp"

namespace segue {

class BankListener {
 public:
  /// A load has ended. Unless `isAccepted`, the bank is as it was.
  virtual void onBankLoaded(bool isAccepted) = 0;
  virtual void onDefined(const Bank& fragment) = 0;

 protected:
  ~BankListener() = default;
};

/// Holds the bank in force: the last good file, with all that `define` has added.
class BankKeeper {
 public:
  BankKeeper(std::string path, LoadQueue& loads, AssetSource& source, ProblemLog& problems, BankListener& listener);

  void load();
  /// Loads it again if the file could not be had last time.
  void retry();
  void define(const ParsedBank& fragment);

  [[nodiscard]] const std::string& path() const { return path_; }
  /// What goes in front of the names of the bank's files.
  [[nodiscard]] const std::string& folder() const { return folder_; }
  [[nodiscard]] bool isLoading() const { return latestLoad_ != LoadId::none; }
  /// Whether the first load has ended, well or badly.
  [[nodiscard]] bool isSettled() const { return isSettled_; }
  [[nodiscard]] bool hasFile() const { return hasFile_; }
  [[nodiscard]] int revision() const { return revision_; }
  [[nodiscard]] const Bank& bank() const { return merged_.bank(); }

  /// Whether the bank has the name. If not, that is reported, once.
  bool require(NameKind kind, std::string_view name);

 private:
  struct Loaded;

  void receive(Loaded& loaded);
  [[nodiscard]] bool adoptUnlessBroken(Loaded& loaded);
  void reportUnknown(const std::vector<UnknownName>& names, const Bank& bank, const std::string& source);

  std::string path_;
  std::string folder_;
  LoadQueue& loads_;
  AssetSource& source_;
  ProblemLog& problems_;
  BankListener& listener_;
  MergedBank merged_;
  MergedBank defined_;  ///< The fragments alone, to be added again to a reloaded file.
  /// Names that the game has used during a load. They are reported only if the new bank lacks them too.
  std::vector<UnknownName> namesInDoubt_;
  LoadId latestLoad_ = LoadId::none;  ///< None once it has ended.
  int revision_ = 0;
  bool isSettled_ = false;
  bool hasFile_ = false;
  bool hasGoodBank_ = false;  ///< The one in force came from a file with no errors.
  bool readFailed_ = false;
};

}  // namespace segue
