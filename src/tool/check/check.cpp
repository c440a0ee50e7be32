#include "segue/bank/bank_names.hpp"
#include "tool/check/audio_check.hpp"
#include "tool/check/bank_logic.hpp"
#include "tool/check/fact_names.hpp"
#include "tool/check/mix_check.hpp"
#include "tool/check/moment_check.hpp"
#include "tool/check/music_use.hpp"
#include "tool/check/playlist_check.hpp"
#include "tool/check/track_table.hpp"
#include "tool/commands.hpp"
#include "tool/io/inputs.hpp"
#include "tool/io/wording.hpp"

namespace segue::tool {
namespace {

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

}  // namespace

int check(const std::string& bankPath) {
  Console console;
  const ParsedBank parsed = loadBank(bankPath);
  if (!parsed.bank) {
    console.report(parsed.problems);
    return console.exitCode();
  }
  const Bank& bank = *parsed.bank;
  Findings findings(bankPath);
  AudioCheck audio(findings);
  const std::vector<TrackFigures> tracks = checkFiles(bank, audio, console);
  for (const std::string& line : tabulate(tracks)) console.print(line);
  for (const std::string& line : describeFootprint(bank, audio.sizes())) console.print(line);
  std::string sounds;
  for (const std::string& name : soundsLeftToCode(bank))
    sounds += (sounds.empty() ? "" : ", ") + placeOfMember("", name);
  if (!sounds.empty()) console.print("Sounds that only the game's code can play: " + sounds + '.');

  checkLogic(bank, findings);
  checkMoments(bank, tracks, findings);
  checkPlaylists(bank, findings);
  checkMix(bank, findings);
  checkFactNames(bank, findings);
  console.report(parsed.problems);
  console.report(findings.problems());
  console.print(bankPath + ": " + countOf(bank.tracks.size(), "track") + ", " + countOf(bank.sounds.size(), "sound") +
                ", " + countOf(countRules(bank), "rule") + ": " + countOf(console.errorCount(), "error") + ", " +
                countOf(console.warningCount(), "warning"));
  return console.exitCode();
}

}  // namespace segue::tool
