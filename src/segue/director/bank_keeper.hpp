#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "segue/bank/bank.hpp"
#include "segue/bank/bank_names.hpp"
#include "segue/bank/bank_parser.hpp"
#include "segue/base/problem_log.hpp"
#include "segue/director/rule_table.hpp"
#include "segue/platform/platform.hpp"

namespace segue {

enum class BankChange : std::uint8_t { loaded, defined };

/// Holds the bank in force: the last good file, with all that `define` has added.
class BankKeeper {
 public:
  BankKeeper(std::string path, AssetSource& source, ProblemLog& problems, std::function<void(BankChange)> onChange);

  void load();
  /// Loads it again if the file could not be had last time.
  void retry();
  void define(const ParsedBank& fragment);

  [[nodiscard]] const std::string& path() const { return path_; }
  /// What goes in front of the names of the bank's files.
  [[nodiscard]] const std::string& folder() const { return folder_; }
  /// Whether the first load has ended, well or badly.
  [[nodiscard]] bool isSettled() const { return settled_; }
  [[nodiscard]] int revision() const { return revision_; }
  [[nodiscard]] const Bank& bank() const { return bank_; }
  [[nodiscard]] const RuleTable& rules() const { return rules_; }

  /// Whether the bank has the name. If not, that is reported, once.
  bool require(NameKind kind, std::string_view name) const;

 private:
  struct Loaded;

  void receive(Loaded& loaded);
  void announce(BankChange change);
  void reportUnknown(const Bank& bank, NameKind kind, std::string_view name, const std::string& place) const;

  std::string path_;
  std::string folder_;
  AssetSource& source_;
  ProblemLog& problems_;
  std::function<void(BankChange)> onChange_;
  Bank bank_;
  RuleTable rules_;
  Bank defined_;
  std::uint32_t ticket_ = 0;
  int revision_ = 0;
  bool settled_ = false;
  bool hasFile_ = false;
  bool fileHasErrors_ = true;
  bool readFailed_ = false;
};

}  // namespace segue
