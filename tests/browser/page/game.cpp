// A game that does what its page says, through the C API.
#include <emscripten.h>
#include <segue/segue.h>

// clang-format off
EM_JS(void, note_event, (void* user, const segue_event* event), { Module.onEvent(event); })
EM_JS(void, note_problem, (void* user, int severity, const char* message), { Module.onProblem(severity, message); })
EM_JS(void, read_from_page, (const char* path, segue_file* file, int* found), { Module.onRead(path, file, found); })
// clang-format on

namespace {

int readFile(void* /*user*/, const char* path, segue_file* file) {
  int found = 0;
  read_from_page(path, file, &found);
  return found;
}

}  // namespace

extern "C" {

/// A `mixerRate` above 0 opens it for the page's own mixer.
EMSCRIPTEN_KEEPALIVE segue_service* open_game(segue_options* options, bool takesProblems, bool reads, int mixerRate) {
  options->on_event = note_event;
  if (takesProblems) options->on_problem = note_problem;
  if (reads) options->read = readFile;
  return mixerRate > 0 ? segue_open_for_mixer(options, mixerRate) : segue_open(options);
}

EMSCRIPTEN_KEEPALIVE void append_to_file(segue_file* file, const void* bytes, size_t size) {
  segue_file_append(file, bytes, size);
}
}
