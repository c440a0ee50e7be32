#include <iostream>

#include "segue/base/text.hpp"
#include "tool/commands.hpp"
#include "tool/ids/identifiers.hpp"
#include "tool/ids/ids_header.hpp"
#include "tool/io/inputs.hpp"
#include "tool/io/output_file.hpp"

namespace segue::tool {

int writeIds(const IdsRequest& request) {
  Console console;
  if (!isCppNamespace(request.cppNamespace)) {
    console.error("--namespace: " + inQuotes(request.cppNamespace) + " cannot name a C++ namespace");
  }
  const ParsedBank parsed = loadBank(request.bank);
  console.report(parsed.problems);
  if (!parsed.bank || console.errorCount() > 0) return console.exitCode();
  std::vector<std::string> inputs = filesOf(*parsed.bank);
  inputs.push_back(request.bank);
  if (wouldOverwrite(request.output, inputs, console)) return console.exitCode();

  const std::string header = makeIdsHeader(*parsed.bank, request.cppNamespace);
  if (request.output.empty()) {
    std::cout << header;
  } else {
    writeWholeFile(request.output, header, console);
  }
  return console.exitCode();
}

}  // namespace segue::tool
