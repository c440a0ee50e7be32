#include <unistd.h>

#include <csignal>

#include "tool/io/terminal.hpp"

namespace segue::tool {

void prepareTerminal() { std::signal(SIGPIPE, SIG_IGN); }

std::vector<std::string> utf8Arguments(int argc, char** argv) { return {argv + 1, argv + argc}; }

bool errorsGoToTerminal() { return isatty(STDERR_FILENO) != 0; }

bool runsUnderNode() { return false; }

}  // namespace segue::tool
