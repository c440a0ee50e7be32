#include "tool/init/first_bank.hpp"

#include "segue/base/text.hpp"
#include "tool/io/json_tree.hpp"
#include "tool/io/printable.hpp"
#include "tool/io/wording.hpp"

namespace segue::tool {
namespace {

constexpr std::size_t kEntryIndent = 4;

// These two hold nothing of a file's name, so they are safe in a comment.
std::string summaryOf(const GuessedTrack& track) {
  const FoundFile& first = *track.stems.front().file;
  std::string summary = asClock(first.seconds(), 2);
  for (const GuessedStem& stem : track.stems) {
    if (stem.intro == nullptr) continue;
    summary += " after an intro of " + asClock(stem.intro->seconds(), 2);
    break;
  }
  if (track.stems.size() > 1) summary += ", " + countOf(track.stems.size(), "layer") + " of one length";
  if (track.bpm > 0) summary += ", " + formatNumber(track.bpm) + " bpm from " + track.bpmSource;
  if (first.hasLoopTags()) summary += ", a loop from its tags";
  if (!first.info.markers.empty()) summary += ", " + countOf(first.info.markers.size(), "marker") + " from its tags";
  return summary;
}

std::string summaryOf(const GuessedSound& sound) {
  const std::string summary = sound.files.size() > 1 ? countOf(sound.files.size(), "variation")
                                                     : withDecimals(sound.files.front()->seconds(), 2) + " s";
  return summary + (sound.loops ? ", looping" : "");
}

Json jsonOf(const GuessedStem& stem) {
  Json json = jsonObject();
  if (stem.intro != nullptr) setMember(json, "intro", jsonText(stem.intro->path));
  setMember(json, "file", jsonText(stem.file->path));
  return json;
}

Json jsonOf(const GuessedTrack& track) {
  Json json = track.hasOwnFile ? jsonOf(track.stems.front()) : jsonObject();
  if (track.bpm > 0) setMember(json, "bpm", jsonNumber(track.bpm));
  Json layers = jsonList();
  for (std::size_t index = track.hasOwnFile ? 1 : 0; index < track.stems.size(); ++index) {
    layers.items.push_back(jsonOf(track.stems[index]));
  }
  if (!layers.items.empty()) setMember(json, "layers", layers);
  return json;
}

Json jsonOf(const GuessedSound& sound) {
  Json files = jsonList();
  for (const FoundFile* file : sound.files) files.items.push_back(jsonText(file->path));
  Json json = jsonObject();
  sound.files.size() > 1 ? setMember(json, "files", files) : setMember(json, "file", files.items.front());
  if (sound.loops) setMember(json, "loop", jsonTruth(true));
  return json;
}

template <typename Entry>
std::string linesOf(const std::vector<Entry>& entries) {
  std::string text;
  const std::string indent(kEntryIndent, ' ');
  for (const Entry& entry : entries) {
    const std::string label = printableJsonString(entry.name) + ": ";
    text += indent + "// " + summaryOf(entry) + ".\n";
    text += indent + label + toLines(jsonOf(entry), kEntryIndent, label.size());
    text += &entry == &entries.back() ? "\n" : ",\n";
  }
  return text;
}

}  // namespace

std::string writeFirstBank(const Guess& guess) {
  return R"(// This folder's music and sounds, as `segue init` guessed them. Edit it freely.
// `segue check` finds mistakes, and `segue build` compresses it for a game.
{
  "version": 1,

  // Music. A track loops whole, unless its file has loop tags or it has a "loop": {"start": "4 bars"}.
  // Layers play together. One with a "when": {"danger": true} is heard only while the game says so.
  "tracks": {
)" + linesOf(guess.tracks) +
         R"(  },

  // Effects. Of several "files", each playing picks one.
  "sounds": {
)" + linesOf(guess.sounds) +
         R"(  },

  // What plays when. The first rule that matches the game's facts wins.
  "rules": [
    // {"when": {"screen": "main_menu"}, "play": "a track's name"}
  ],

  // How the music changes. With none, it is a crossfade of 600 ms.
  "transitions": [
    // {"to": "a track's name", "at": "bar", "fadeMs": 200}
  ]
}
)";
}

std::vector<std::string> describeGuess(const Guess& guess) {
  std::vector<std::string> lines;
  for (const GuessedTrack& track : guess.tracks) {
    lines.push_back("track " + track.name + ": " + summaryOf(track));
    for (const GuessedStem& stem : track.stems) {
      lines.push_back("  " + (stem.intro != nullptr ? stem.intro->path + ", then " : "") + stem.file->path);
    }
  }
  for (const GuessedSound& sound : guess.sounds) {
    lines.push_back("sound " + sound.name + ": " + summaryOf(sound));
    for (const FoundFile* file : sound.files) lines.push_back("  " + file->path);
  }
  for (const auto& [file, why] : guess.leftOut) lines.push_back("left out " + file->path + ": " + why);
  return lines;
}

}  // namespace segue::tool
