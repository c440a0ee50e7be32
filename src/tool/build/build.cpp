#include <algorithm>
#include <filesystem>
#include <set>

#include "segue/bank/bank_paths.hpp"
#include "system/files.hpp"
#include "tool/build/built_bank.hpp"
#include "tool/build/hash.hpp"
#include "tool/build/output_folder.hpp"
#include "tool/build/product_maker.hpp"
#include "tool/build/product_names.hpp"
#include "tool/commands.hpp"
#include "tool/io/inputs.hpp"
#include "tool/io/wording.hpp"

namespace segue::tool {
namespace {

bool isUsableFolder(const std::string& output, const std::string& bankPath, Console& console) {
  namespace fs = std::filesystem;
  const fs::path folder = pathFromUtf8(output);
  std::error_code ignored;
  if (fs::exists(folder, ignored) && !fs::is_directory(folder, ignored)) {
    console.error(output + ": it is a file, not a folder");
  } else if (fs::equivalent(folder, pathFromUtf8(std::string(folderOf(bankPath)) + '.'), ignored)) {
    console.error(output + ": that is the bank's own folder; choose another, such as " + asFolderPrefix(output) +
                  "built");
  }
  return console.errorCount() == 0;
}

/// Makes the products, and keeps count for the summary.
class Builder {
 public:
  Builder(const BuildRequest& request, OutputFolder& folder, Console& console)
      : request_(request), folder_(folder), console_(console) {}

  bool makeAll(std::deque<Product>& products) {
    for (const Product& product : products) allFrames_ += framesToEncode(product);
    for (Product& product : products) {
      const std::string counter = '[' + std::to_string(++doneFiles_) + '/' + std::to_string(products.size()) + "] ";
      if (!make(product, counter)) return false;
      doneFrames_ += framesToEncode(product);
    }
    return true;
  }

  void summarise(const std::string& builtBank, std::size_t removed) {
    console_.print(countOf(doneFiles_, "file") + ": " + std::to_string(encoded_) + " encoded, " +
                   std::to_string(copied_) + " copied, " + std::to_string(doneFiles_ - encoded_ - copied_) +
                   " unchanged" + (removed > 0 ? "; " + countOf(removed, "old file") + " removed." : "."));
    std::uint64_t masterBytes = 0;
    for (const Master* master : masters_) masterBytes += master->bytes;
    console_.print(builtBank + ": " + asSize(builtBytes_) + " of audio, from " + asSize(masterBytes) + '.');
  }

 private:
  static double framesToEncode(const Product& product) {
    return product.codec ? static_cast<double>(product.master->info.format.frames) : 0;
  }

  bool make(Product& product, const std::string& counter) {
    const std::string recipe = recipeOf(product, request_.quality);
    std::optional<std::string> bytes = folder_.findMadeBy(recipe);
    const bool isNew = !bytes;
    if (isNew) {
      Result<std::string> made = makeProduct(product, request_.quality, [&](double share) {
        console_.showProgress("Encoding", (doneFrames_ + share * framesToEncode(product)) / allFrames_);
        return !interrupted();
      });
      if (made) bytes = std::move(*made);
      if (!made && !interrupted()) console_.error(made.failure().cause);
    }
    if (interrupted()) console_.error("interrupted; the next build goes on from here");
    if (!bytes || interrupted()) return false;

    if (request_.hash) product.name = withHash(product.name, hashOf(*bytes));
    if (!folder_.write(product.name, recipe, *bytes)) return false;
    masters_.insert(product.master);
    builtBytes_ += bytes->size();
    if (!isNew) return true;
    ++(product.codec ? encoded_ : copied_);
    console_.print(counter + product.name + ": " + asSize(bytes->size()) +
                   (product.codec ? ", from " + asSize(product.master->bytes) : ", copied"));
    return true;
  }

  const BuildRequest& request_;
  OutputFolder& folder_;
  Console& console_;
  double allFrames_ = 0;
  double doneFrames_ = 0;
  std::size_t doneFiles_ = 0;
  std::size_t encoded_ = 0;
  std::size_t copied_ = 0;
  std::set<const Master*> masters_;
  std::uint64_t builtBytes_ = 0;
};

void buildBank(const BuildRequest& request, const std::string& bankPath, const std::string& text, const Bank& bank,
               Console& console) {
  const Masters masters = surveyMasters(bank, console);
  if (console.errorCount() > 0) return;
  BuildPlan plan = planBuild(bank, masters, request.codec, console);
  const std::string bankName = utf8FromPath(pathFromUtf8(bankPath).filename());
  std::vector<std::string> names{bankName, std::string(kBuildRecordName)};
  nameProducts(plan.products, folderOf(bankPath), names);

  std::vector<std::string> inputs{bankPath};
  for (const auto& [path, master] : masters) inputs.push_back(path);
  OutputFolder folder(request.output, bankName, inputs, console);
  // A name with a hash is known only once its file is made.
  for (const Product& product : plan.products) {
    if (!request.hash) names.push_back(product.name);
  }
  for (const std::string& name : names) folder.mayWrite(name);
  if (console.errorCount() > 0) return;

  catchInterrupts();
  Builder builder(request, folder, console);
  if (!builder.makeAll(plan.products)) return;
  // The bank comes last, so that it never names a file that is not there.
  if (!folder.write(bankName, "", writeBuiltBank(text, bankPath, bank, plan, console))) return;
  builder.summarise(folder.pathOf(bankName), folder.removeStale());
}

}  // namespace

int build(const BuildRequest& request) {
  Console console;
  const Result<std::string> bankPath = findBank(request.bank);
  const Result<std::string> text = bankPath ? readText(*bankPath) : bankPath.failure();
  if (!text) {
    console.error(text.failure().cause);
    return console.exitCode();
  }
  const ParsedBank parsed = parseBank(*text, *bankPath);
  console.report(parsed.problems);
  if (parsed.bank && isUsableFolder(request.output, *bankPath, console)) {
    buildBank(request, *bankPath, *text, *parsed.bank, console);
  }
  return console.exitCode();
}

}  // namespace segue::tool
