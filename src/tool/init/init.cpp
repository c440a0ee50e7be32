#include <algorithm>

#include "system/files.hpp"
#include "tool/commands.hpp"
#include "tool/init/first_bank.hpp"
#include "tool/io/inputs.hpp"
#include "tool/io/output_file.hpp"
#include "tool/io/wording.hpp"

namespace segue::tool {
namespace {

/// Reports why not. A link that leads nowhere is in the way too, and so is another spelling of the name.
bool hasRoomForBank(const std::string& folder, Console& console) {
  const std::string prefix = asFolderPrefix(folder);
  const Result<std::vector<std::string>> names = namesInFolder(prefix);
  if (!names) {
    console.error(folder + ": " + names.failure().cause);
    return false;
  }
  const auto bank = std::ranges::find(*names, kUsualBankName, inLowerCase);
  if (bank == names->end()) return true;
  console.error(prefix + *bank +
                ": there is a bank already, and init never replaces one; move it away to start afresh");
  return false;
}

}  // namespace

int init(const std::string& folder) {
  Console console;
  if (!hasRoomForBank(folder, console)) return console.exitCode();
  const std::string prefix = asFolderPrefix(folder);
  const std::vector<FoundFile> files = surveyFolder(prefix, console);
  const std::filesystem::path real = realPathOf(folder);
  const Guess guess = guessBank(files, readFileName(utf8FromPath(real.filename())));

  // Reading the files takes a while, in which someone may have saved a bank.
  const std::string bankPath = prefix + std::string(kUsualBankName);
  if (!hasRoomForBank(folder, console) || !writeWholeFile(bankPath, writeFirstBank(guess), console)) {
    return console.exitCode();
  }
  for (const std::string& line : describeGuess(guess)) console.print(line);
  if (files.empty()) console.warn(folder + ": it has no audio that Segue plays, so the bank is empty");
  console.print(bankPath + ": " + countOf(guess.tracks.size(), "track") + ", " + countOf(guess.sounds.size(), "sound") +
                ", and no rules yet");
  return console.exitCode();
}

}  // namespace segue::tool
