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
  std::string bank;  ///< Or its folder, or an audio file.
  bool json = false;
};

enum class OutputCodec : std::uint8_t { vorbis, opus };

struct BuildRequest {
  std::string bank;  ///< Or its folder.
  std::string output;
  OutputCodec codec = OutputCodec::vorbis;
  double quality = 5;  ///< From 0 to 10.
  bool hash = false;
};

struct IdsRequest {
  std::string bank;
  std::string output;  ///< Empty for standard output.
  std::string cppNamespace = "audio_ids";
};

int init(const std::string& folder);
int build(const BuildRequest& request);
int render(const RenderRequest& request);
/// Whether this build has a sound output.
[[nodiscard]] bool canPlay();
int play(const PlayRequest& request);
int check(const CheckRequest& request);
int writeIds(const IdsRequest& request);

}  // namespace segue::tool
