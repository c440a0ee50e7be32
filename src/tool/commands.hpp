// What each subcommand is asked to do. Paths are UTF-8, and each function gives the process's exit code.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace segue::tool {

struct RenderRequest {
  std::string bank;
  std::string script;
  std::string output;
  std::string plot;      ///< Empty for none.
  std::string settings;  ///< Empty for the defaults.
  int sampleRate = 48000;
  int blockFrames = 256;
  std::uint64_t seed = 0;
};

struct PlayRequest {
  std::string bank;
  std::string script;    ///< Empty to read verbs from standard input.
  std::string settings;  ///< Empty for the defaults.
  std::optional<std::uint64_t> seed;
};

struct CheckRequest {
  std::string bank;
  bool json = false;
};

struct IdsRequest {
  std::string bank;
  std::string output;  ///< Empty for standard output.
  std::string cppNamespace = "audio_ids";
};

int render(const RenderRequest& request);
int play(const PlayRequest& request);
int check(const CheckRequest& request);
int writeIds(const IdsRequest& request);

}  // namespace segue::tool
