#include "segue/director/bank_keeper.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

#include "segue/bank/bank_paths.hpp"
#include "segue/bank/nesting.hpp"

namespace segue {
namespace {

/// Each report searches the whole bank for a name to suggest. The rest are reported when they are used.
constexpr std::size_t kMaxListedNames = 100;

}  // namespace

struct BankKeeper::Loaded {
  std::optional<MergedBank> bank{};
  std::vector<Problem> problems{};
  std::vector<UnknownName> unknownNames{};  ///< Those that the file uses and does not define.
  std::optional<Failure> readFailure{};
};

BankKeeper::BankKeeper(std::string path, LoadQueue& loads, AssetSource& source, ProblemLog& problems,
                       BankListener& listener)
    : path_(std::move(path)),
      folder_(source.resolvesNames() ? "" : folderOf(path_)),
      loads_(loads),
      source_(source),
      problems_(problems),
      listener_(listener) {}

void BankKeeper::load() {
  readFailed_ = false;
  if (path_.empty()) {
    Loaded empty{MergedBank()};
    return receive(empty);
  }
  loads_.cancel(latestLoad_);
  const auto load = std::make_shared<LoadId>();
  LoadRequest request{path_, kMaxJsonBytes, {}};
  request.digest = [this, path = path_, folder = folder_, load](Result<Bytes> file) -> Completion {
    auto loaded = std::make_shared<Loaded>();
    if (file) {
      ParsedBank parsed = parseBank({reinterpret_cast<const char*>(file->data()), file->size()}, path, folder);
      loaded->problems = std::move(parsed.problems);
      if (parsed.bank) loaded->unknownNames = findUnknownNames(loaded->bank.emplace(std::move(*parsed.bank)).bank());
    } else {
      loaded->readFailure = file.failure();
    }
    // The old bank is swapped into `loaded`, and so is freed with this completion, outside the lock.
    return [this, load, loaded] {
      loads_.finish(*load);
      if (*load == latestLoad_) receive(*loaded);
    };
  };
  request.onDelay = [this](const std::string& cause) {
    if (!problems_.isNew(ProblemCode::network, path_)) return;
    const std::string place = source_.placeOf(path_);
    problems_.report({Severity::warning, place + ": " + cause + "; trying again", ProblemCode::network, "", place});
  };
  *load = latestLoad_ = loads_.add(std::move(request), Need::bank);
}

void BankKeeper::retry() {
  if (readFailed_ && !hasFile_) load();
}

void BankKeeper::receive(Loaded& loaded) {
  latestLoad_ = LoadId::none;
  readFailed_ = loaded.readFailure.has_value();
  if (loaded.readFailure) {
    const std::string place = source_.placeOf(path_);
    loaded.problems.push_back(
        {Severity::error, place + ": " + loaded.readFailure->cause, ProblemCode::unreadableFile, "", place});
  }
  for (const Problem& problem : loaded.problems) problems_.reportOnce(problem);
  const bool isAccepted = adoptUnlessBroken(loaded);
  reportUnknown(std::exchange(namesInDoubt_, {}), bank(), "define");
  isSettled_ = true;
  listener_.onBankLoaded(isAccepted);
}

// An edit that breaks a good bank is refused whole. With no good bank to keep, what can be used is used.
bool BankKeeper::adoptUnlessBroken(Loaded& loaded) {
  if (!loaded.bank) return false;
  for (Problem& problem : loaded.bank->merge(defined_.bank())) problems_.report(std::move(problem));
  const Bank& edited = loaded.bank->bank();
  std::erase_if(loaded.unknownNames, [&](const UnknownName& use) { return defines(edited, use.kind, use.name); });
  const bool hasErrors =
      !loaded.unknownNames.empty() || std::ranges::count(loaded.problems, Severity::error, &Problem::severity) > 0;
  hasFile_ = true;
  reportUnknown(loaded.unknownNames, edited, path_);
  if (hasErrors && hasGoodBank_) return false;

  std::swap(merged_, *loaded.bank);
  hasGoodBank_ = !hasErrors;
  ++revision_;
  return true;
}

void BankKeeper::define(const ParsedBank& fragment) {
  for (const Problem& problem : fragment.problems) problems_.report(problem);
  if (!fragment.bank) return;
  for (Problem& problem : merged_.merge(*fragment.bank)) problems_.report(std::move(problem));
  defined_.merge(*fragment.bank);
  // The parser has found the circles that lie wholly within the fragment. Others pass through the bank.
  for (Problem& problem : findBadNesting(bank(), *fragment.bank, "define")) {
    if (std::ranges::count(fragment.problems, problem.message, &Problem::message) == 0)
      problems_.report(std::move(problem));
  }
  reportUnknown(findUnknownNames(*fragment.bank), bank(), "define");
  ++revision_;
  listener_.onDefined(*fragment.bank);
}

bool BankKeeper::require(NameKind kind, std::string_view name) {
  if (defines(bank(), kind, name)) return true;
  reportUnknown({{kind, std::string(name), ""}}, bank(), "");
  return false;
}

/// Reports those of the names that `bank` lacks. `source` is the text that has their places.
void BankKeeper::reportUnknown(const std::vector<UnknownName>& names, const Bank& bank, const std::string& source) {
  std::size_t listed = 0;
  for (const UnknownName& use : names) {
    if (defines(bank, use.kind, use.name)) continue;
    if (isLoading() && namesInDoubt_.size() < kMaxListedNames) namesInDoubt_.push_back(use);
    // If there is no bank, that has been reported, and is the one thing worth saying.
    if (isLoading() || !hasFile_) continue;
    if (listed == kMaxListedNames) {
      return problems_.reportOnce(
          {Severity::error, source + ": more unknown names are not listed", ProblemCode::tooMany});
    }
    if (!problems_.isNew(ProblemCode::unknownName, std::to_string(static_cast<int>(use.kind)) + use.name)) continue;
    const std::string place = use.place.empty() ? "" : source + ": " + use.place + ": ";
    problems_.report({Severity::error, place + describeUnknownName(bank, use.kind, use.name), ProblemCode::unknownName,
                      use.name, source == path_ ? path_ : ""});
    ++listed;
  }
}

}  // namespace segue
