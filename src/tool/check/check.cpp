#include "segue/bank/bank_names.hpp"
#include "segue/bank/bank_paths.hpp"
#include "tool/check/audio_check.hpp"
#include "tool/check/bank_logic.hpp"
#include "tool/check/fact_names.hpp"
#include "tool/check/json_report.hpp"
#include "tool/check/mix_check.hpp"
#include "tool/check/moment_check.hpp"
#include "tool/check/music_use.hpp"
#include "tool/check/playlist_check.hpp"
#include "tool/check/track_table.hpp"
#include "tool/commands.hpp"
#include "tool/io/audio_files.hpp"
#include "tool/io/inputs.hpp"
#include "tool/io/wording.hpp"

namespace segue::tool {
namespace {

constexpr double kShortestLoopMs = 2000;

std::vector<TrackFigures> checkFiles(const Bank& bank, AudioCheck& audio, Console& console) {
  double done = 0;
  const auto advance = [&] {
    console.showProgress("Decoding", ++done / static_cast<double>(bank.tracks.size() + bank.sounds.size()));
  };
  const Names looping = tracksThatMayLoop(bank);
  std::vector<TrackFigures> tracks;
  for (const auto& [name, track] : bank.tracks) {
    if (auto figures = audio.checkTrack(name, track, looping.contains(name))) tracks.push_back(std::move(*figures));
    advance();
  }
  for (const auto& [name, sound] : bank.sounds) {
    audio.checkSound(name, sound);
    advance();
  }
  return tracks;
}

void printFigures(const Bank& bank, const std::vector<TrackFigures>& tracks, const FileSizes& sizes, Console& console) {
  for (const std::string& line : tabulate(tracks)) console.print(line);
  for (const std::string& line : describeFootprint(bank, sizes)) console.print(line);
  std::string sounds;
  for (const std::string& name : soundsLeftToCode(bank))
    sounds += (sounds.empty() ? "" : ", ") + placeOfMember("", name);
  if (!sounds.empty()) console.print("Sounds that only the game's code can play: " + sounds + '.');
}

/// Prints the findings alone, or with the tracks as JSON, and gives the exit code.
int report(const CheckRequest& request, std::string_view bankText, const Findings& findings,
           const std::vector<std::string>& sounds, const std::vector<TrackFigures>& tracks, Console& console) {
  if (request.json) console.printJson(reportAsJson(bankText, findings, sounds, tracks));
  bool hasError = false;
  for (const Finding& finding : findings.all()) {
    hasError = hasError || finding.problem.severity == Severity::error;
    if (!request.json) console.report(finding.problem);
  }
  return hasError ? 1 : 0;
}

/// Checks the file as a track that has nothing else.
int checkAudioFile(const CheckRequest& request, Console& console) {
  const std::string& path = request.bank;
  const Result<Bytes> bytes = readAudioFile(path);
  const Result<AudioFileInfo> info = bytes ? probeAudio(*bytes) : bytes.failure();
  // A short file is most likely an effect, whose two ends never meet.
  const bool loops = info && (info->format.frames >= framesIn(kShortestLoopMs, info->format.sampleRate) ||
                              info->loop.length() < info->format.frames);
  TrackDefinition track;
  track.stems.push_back({path, {}});
  Findings findings("");
  std::vector<TrackFigures> tracks;
  const std::string name = path.substr(folderOf(path).size());
  if (auto figures = AudioCheck(findings).checkTrack(name, track, loops)) tracks.push_back(std::move(*figures));
  if (request.json) return report(request, "", findings, {}, tracks, console);

  for (const TrackFigures& figures : tracks) {
    for (const std::string& line : describeFile(figures)) console.print(line);
  }
  report(request, "", findings, {}, tracks, console);
  console.print(path + ": " + countOf(console.errorCount(), "error") + ", " +
                countOf(console.warningCount(), "warning"));
  return console.exitCode();
}

}  // namespace

int check(const CheckRequest& request) {
  Console console;
  if (isAudioFile(request.bank)) return checkAudioFile(request, console);
  const Result<std::string> found = findBank(request.bank);
  const std::string bankPath = found ? *found : request.bank;
  Findings findings(bankPath);
  const Result<std::string> text = found ? readText(bankPath) : found.failure();
  if (!text) {
    findings.add({Problem{Severity::error, text.failure().cause}});
    return report(request, "", findings, {}, {}, console);
  }
  const ParsedBank parsed = parseBank(*text, bankPath);
  findings.add(parsed.problems);
  if (!parsed.bank) return report(request, *text, findings, {}, {}, console);

  const Bank& bank = *parsed.bank;
  AudioCheck audio(findings);
  const std::vector<TrackFigures> tracks = checkFiles(bank, audio, console);
  checkLogic(bank, findings);
  checkMoments(bank, tracks, findings);
  checkPlaylists(bank, findings);
  checkMix(bank, findings);
  checkFactNames(bank, findings);
  if (request.json) return report(request, *text, findings, soundsLeftToCode(bank), tracks, console);

  printFigures(bank, tracks, audio.sizes(), console);
  report(request, *text, findings, {}, tracks, console);
  console.print(bankPath + ": " + countOf(bank.tracks.size(), "track") + ", " + countOf(bank.sounds.size(), "sound") +
                ", " + countOf(countRules(bank), "rule") + ": " + countOf(console.errorCount(), "error") + ", " +
                countOf(console.warningCount(), "warning"));
  return console.exitCode();
}

}  // namespace segue::tool
