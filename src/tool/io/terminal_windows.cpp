#include <io.h>
#include <windows.h>

// It needs windows.h first.
#include <shellapi.h>

#include <cstdio>

#include "system/files.hpp"
#include "tool/io/terminal.hpp"

namespace segue::tool {

void prepareTerminal() { SetConsoleOutputCP(CP_UTF8); }

std::vector<std::string> utf8Arguments(int /*argc*/, char** /*argv*/) {
  int count = 0;
  wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int index = 1; index < count; ++index) arguments.push_back(utf8FromPath(wide[index]));
  LocalFree(static_cast<void*>(wide));
  return arguments;
}

bool errorsGoToTerminal() { return _isatty(_fileno(stderr)) != 0; }

bool runsUnderNode() { return false; }

}  // namespace segue::tool
