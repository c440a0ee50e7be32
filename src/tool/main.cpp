#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>
#include <iostream>
#include <limits>

#include "segue/base/limits.hpp"
#include "segue/base/text.hpp"
#include "tool/commands.hpp"
#include "tool/io/terminal.hpp"

namespace segue::tool {
namespace {

constexpr int kMaxBlockFrames = 65536;
constexpr double kMaxQuality = 10;
constexpr int kUsageError = 2;

/// CLI11 alone would read 010 as octal, and let -1 wrap around.
CLI::Validator wholeNumber(std::uint64_t min, std::uint64_t max) {
  const auto validate = [=](std::string& text) {
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || number < min || number > max) {
      return "must be a whole number from " + std::to_string(min) + " to " + std::to_string(max) + ", not " +
             inQuotes(text);
    }
    text = std::to_string(number);
    return std::string();
  };
  return {validate, ""};
}

CLI::Option* addPath(CLI::App& command, const std::string& name, std::string& path, const std::string& help) {
  const auto validate = [](const std::string& text) { return std::string(text.empty() ? "the path is empty" : ""); };
  return command.add_option(name, path, help)->type_name("FILE")->check(validate);
}

CLI::App& addCommand(CLI::App& app, const char* name, const char* help, std::string& bank) {
  CLI::App& command = *app.add_subcommand(name, help);
  addPath(command, "BANK", bank, "The bank, such as assets/audio.json")->required();
  return command;
}

template <typename Request>
void addSessionOptions(CLI::App& command, Request& request) {
  command.add_option("--seed", request.seed, "Fixes shuffles and variations")
      ->type_name("N")
      ->transform(wholeNumber(0, std::numeric_limits<std::uint64_t>::max()));
  addPath(command, "--settings", request.settings, "A settings.json to start from, which `apply` saves to");
}

CLI::App& addInit(CLI::App& app, std::string& folder) {
  CLI::App& command = *app.add_subcommand("init", "Write a first bank, from the audio files in a folder");
  addPath(command, "FOLDER", folder, "Its audio.json is written, unless it has one")->type_name("PATH")->required();
  return command;
}

CLI::App& addBuild(CLI::App& app, BuildRequest& request) {
  CLI::App& command = addCommand(app, "build", "Compress a bank's files, for a game to ship", request.bank);
  addPath(command, "-o,--output", request.output, "The folder to write the files and their bank to")
      ->type_name("FOLDER")
      ->required();
  const auto setCodec = [&request](const std::string& name) {
    request.codec = name == "opus" ? OutputCodec::opus : OutputCodec::vorbis;
  };
  command.add_option_function<std::string>("--codec", setCodec, "Opus is smaller, and takes more work to play")
      ->type_name("NAME")
      ->default_str("vorbis")
      ->check(CLI::IsMember({"vorbis", "opus"}));
  const auto setQuality = [&request](const std::string& text) {
    request.quality = parseNumber(text).value_or(-1);
    if (request.quality >= 0 && request.quality <= kMaxQuality) return;
    throw CLI::ValidationError("--quality", "must be a number from 0 to 10, not " + inQuotes(text));
  };
  command.add_option_function<std::string>("--quality", setQuality, "From 0, the smallest, to 10, the best")
      ->type_name("Q")
      ->default_str(formatNumber(request.quality));
  command.add_flag("--hash", request.hash, "Put a hash of each file's content in its name, for a CDN");
  return command;
}

/// The npm package's own script runs the studio, so this only describes it.
CLI::App& addStudio(CLI::App& app) {
  CLI::App& command = *app.add_subcommand("studio",
                                          "Edit and hear a bank in the browser: "
                                          "segue studio [FOLDER | BANK] [--port N] [--no-open]");
  command.set_help_flag();
  command.allow_extras();
  if (!runsUnderNode()) command.group("");
  return command;
}

int pointToStudio() {
  std::cerr << "error: the studio is in Segue's npm package; install that, and run: npx segue studio\n";
  return 1;
}

CLI::App& addRender(CLI::App& app, RenderRequest& request) {
  CLI::App& command = addCommand(app, "render", "Render a script to a WAV file, with no sound device", request.bank);
  addPath(command, "SCRIPT", request.script, "Timed verbs, such as: 2.5 screen battle room=elite")->required();
  addPath(command, "-o,--output", request.output, "The WAV file to write: stereo, 32-bit float")->required();
  addPath(command, "--plot", request.plot, "Also draw the waveform, tracks and events as SVG");
  command.add_option("--rate", request.sampleRate, "Frames a second")
      ->type_name("HZ")
      ->capture_default_str()
      ->transform(wholeNumber(kMinSampleRate, kMaxSampleRate));
  command.add_option("--block", request.blockFrames, "Frames rendered at a time; the samples do not depend on it")
      ->type_name("N")
      ->capture_default_str()
      ->transform(wholeNumber(1, kMaxBlockFrames));
  addSessionOptions(command, request);
  return command;
}

CLI::App& addPlay(CLI::App& app, PlayRequest& request) {
  CLI::App& command = addCommand(app, "play", "Play through the speakers, picking up edits to the bank", request.bank);
  addPath(command, "SCRIPT", request.script, "Timed verbs; without it, verbs are read from the terminal");
  if (!canPlay()) command.group("");  // That leaves it out of the help.
  addSessionOptions(command, request);
  return command;
}

CLI::App& addCheck(CLI::App& app, CheckRequest& request) {
  CLI::App& command = addCommand(app, "check", "Check every file, name and rule, and measure the tracks", request.bank);
  command.get_option("BANK")->description("The bank, its folder, or one audio file");
  command.add_flag("--json", request.json, "Print the findings and the tracks as one JSON object");
  return command;
}

CLI::App& addIds(CLI::App& app, IdsRequest& request) {
  CLI::App& command = addCommand(app, "ids", "Write a C++ header of the bank's names", request.bank);
  addPath(command, "-o,--output", request.output, "The header to write, in place of standard output");
  command.add_option("--namespace", request.cppNamespace, "The constants' namespace")
      ->type_name("NAME")
      ->capture_default_str();
  return command;
}

int run(std::vector<std::string> arguments) {
  CLI::App app("Makes, checks, tries out and builds a Segue bank.", "segue");
  app.set_version_flag("--version", "segue " SEGUE_VERSION);
  app.allow_windows_style_options(false);  // On Windows too, a path may start with a slash.
  app.require_subcommand(0, 1);
  app.failure_message([](const CLI::App*, const CLI::Error& error) {
    return "error: " + std::string(error.what()) + "\nRun with --help for more.\n";
  });
  std::string initFolder;
  BuildRequest buildRequest;
  RenderRequest renderRequest;
  PlayRequest playRequest;
  CheckRequest checkRequest;
  IdsRequest idsRequest;
  const CLI::App& initCommand = addInit(app, initFolder);
  const CLI::App& studioCommand = addStudio(app);
  const CLI::App& renderCommand = addRender(app, renderRequest);
  const CLI::App& playCommand = addPlay(app, playRequest);
  const CLI::App& checkCommand = addCheck(app, checkRequest);
  const CLI::App& buildCommand = addBuild(app, buildRequest);
  const CLI::App& idsCommand = addIds(app, idsRequest);
  try {
    std::ranges::reverse(arguments);  // CLI11 takes them from the back.
    app.parse(arguments);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : kUsageError;
  }
  if (initCommand.parsed()) return init(initFolder);
  if (studioCommand.parsed()) return pointToStudio();
  if (buildCommand.parsed()) return build(buildRequest);
  if (renderCommand.parsed()) return render(renderRequest);
  if (playCommand.parsed()) return play(playRequest);
  if (checkCommand.parsed()) return check(checkRequest);
  if (idsCommand.parsed()) return writeIds(idsRequest);
  std::cerr << app.help();
  return kUsageError;
}

}  // namespace
}  // namespace segue::tool

int main(int argc, char** argv) {
  // Without this, a thread that waits for standard input holds a lock that exit() wants.
  std::ios::sync_with_stdio(false);
  segue::tool::prepareTerminal();
  try {
    const int exitCode = segue::tool::run(segue::tool::utf8Arguments(argc, argv));
    if (std::cout.flush()) return exitCode;
    std::cerr << "error: standard output could not be written\n";
  } catch (const std::bad_alloc&) {
    std::cerr << "error: out of memory\n";
  }
  return 1;
}
