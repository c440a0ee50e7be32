// What differs between POSIX, Windows and node for a command-line program.
#pragma once

#include <string>
#include <vector>

namespace segue::tool {

/// Makes output UTF-8, and a closed pipe a failed write instead of the end of the process.
void prepareTerminal();
/// Without the program's name.
[[nodiscard]] std::vector<std::string> utf8Arguments(int argc, char** argv);
[[nodiscard]] bool errorsGoToTerminal();
/// Whether this is the build that the npm package has.
[[nodiscard]] bool runsUnderNode();

}  // namespace segue::tool
