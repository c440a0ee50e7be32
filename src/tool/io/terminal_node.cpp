#include <emscripten.h>

#include "tool/io/terminal.hpp"

// Emscripten's isatty says yes for every standard stream.
// clang-format off
EM_JS(int, segue_errors_go_to_terminal, (), { return require('node:tty').isatty(2); });
// clang-format on

namespace segue::tool {

void prepareTerminal() {}

std::vector<std::string> utf8Arguments(int argc, char** argv) { return {argv + 1, argv + argc}; }

bool errorsGoToTerminal() { return segue_errors_go_to_terminal() != 0; }

bool runsUnderNode() { return true; }

}  // namespace segue::tool
