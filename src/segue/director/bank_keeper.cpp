#include "segue/director/bank_keeper.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <tuple>
#include <utility>

#include "segue/bank/bank_merge.hpp"
#include "segue/bank/bank_paths.hpp"

namespace segue {

struct BankKeeper::Loaded {
  ParsedBank parsed{};
  std::optional<Failure> readFailure{};
};

BankKeeper::BankKeeper(std::string path, AssetSource& source, ProblemLog& problems,
                       std::function<void(BankChange)> onChange)
    : path_(std::move(path)),
      folder_(source.resolvesNames() ? "" : folderOf(path_)),
      source_(source),
      problems_(problems),
      onChange_(std::move(onChange)) {}

void BankKeeper::load() {
  readFailed_ = false;
  if (path_.empty()) {
    Loaded empty{{Bank(), {}}};
    receive(empty);
    return;
  }
  source_.load(
      path_, kMaxJsonBytes,
      [this, path = path_, folder = folder_, ticket = ++ticket_](Result<Bytes> file) -> Completion {
        auto loaded = std::make_shared<Loaded>();
        if (file) {
          loaded->parsed = parseBank({reinterpret_cast<const char*>(file->data()), file->size()}, path, folder);
        } else {
          loaded->readFailure = file.failure();
        }
        // The old bank is swapped into `loaded`, and so is freed with this completion.
        return [this, ticket, loaded] {
          if (ticket == ticket_) receive(*loaded);
        };
      });
}

void BankKeeper::retry() {
  if (readFailed_ && !hasFile_) load();
}

void BankKeeper::receive(Loaded& loaded) {
  auto& [file, problems] = loaded.parsed;
  readFailed_ = loaded.readFailure.has_value();
  if (loaded.readFailure)
    problems.push_back({Severity::error, source_.placeOf(path_) + ": " + loaded.readFailure->cause});
  for (Problem& problem : problems) problems_.reportOnce(problem.severity, std::move(problem.message));
  bool hasErrors = std::ranges::count(problems, Severity::error, &Problem::severity) > 0;
  if (file) {
    for (Problem& problem : mergeInto(*file, defined_)) problems_.report(std::move(problem));
    for (const UnknownName& unknown : findUnknownNames(*file)) {
      reportUnknown(*file, unknown.kind, unknown.name, path_ + ": " + unknown.place + ": ");
      hasErrors = true;
    }
  }
  // An edit that breaks a sound bank is refused whole. With no sound bank to keep, what can be used is used.
  const bool accepted = file && (!hasErrors || fileHasErrors_);
  if (accepted) {
    std::swap(bank_, *file);
    hasFile_ = true;
    fileHasErrors_ = hasErrors;
  }
  if (accepted || !settled_) {
    settled_ = true;
    announce(BankChange::loaded);
  }
}

void BankKeeper::define(const ParsedBank& fragment) {
  for (const Problem& problem : fragment.problems) problems_.report(problem);
  if (!fragment.bank) return;
  for (Problem& problem : mergeInto(bank_, *fragment.bank)) problems_.report(std::move(problem));
  std::ignore = mergeInto(defined_, *fragment.bank);
  announce(BankChange::defined);
}

void BankKeeper::announce(BankChange change) {
  if (hasFile_ || change == BankChange::defined) ++revision_;
  rules_ = RuleTable(bank_.rules);
  onChange_(change);
}

bool BankKeeper::require(NameKind kind, std::string_view name) const {
  if (defines(bank_, kind, name)) return true;
  // With no bank, that is the one thing worth saying.
  if (hasFile_) reportUnknown(bank_, kind, name, "");
  return false;
}

void BankKeeper::reportUnknown(const Bank& bank, NameKind kind, std::string_view name, const std::string& place) const {
  const std::string subject = std::to_string(static_cast<int>(kind)).append(name);
  if (problems_.isNew(subject)) problems_.report({Severity::error, place + describeUnknownName(bank, kind, name)});
}

}  // namespace segue
