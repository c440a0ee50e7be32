#include "tool/init/stem_groups.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "tool/init/vocabulary.hpp"

namespace segue::tool {
namespace {

using PartsByWord = std::map<std::string, std::vector<Part>>;

/// A part that has no word there is under the empty one.
PartsByWord byWordAt(const std::vector<Part>& parts, std::size_t index) {
  PartsByWord groups;
  for (const Part& part : parts) groups[index < part.words.size() ? part.words[index] : ""].push_back(part);
  return groups;
}

Words sharedPrefix(const std::vector<Part>& parts) {
  Words prefix = parts.front().words;
  for (const Part& part : parts) prefix.erase(std::ranges::mismatch(prefix, part.words).in1, prefix.end());
  return prefix;
}

/// Pieces of one length tell themselves apart by having the same stems, as `level_1_drums` and `level_2_drums` do.
bool areSeveralPieces(const PartsByWord& groups, std::size_t index) {
  std::set<Words> endings;
  bool hasRepeat = false;
  for (const auto& [word, parts] : groups) {
    if (word.empty() || meansInstrument(word)) return false;
    if (parts.size() == 1) continue;
    for (const Part& part : parts) {
      const auto rest = part.words.begin() + static_cast<std::ptrdiff_t>(index) + 1;
      hasRepeat = !endings.emplace(rest, part.words.end()).second || hasRepeat;
    }
  }
  return hasRepeat;
}

void addGroups(const std::vector<Part>& parts, std::vector<StemGroup>& groups) {
  const Words prefix = sharedPrefix(parts);
  const PartsByWord byNextWord = byWordAt(parts, prefix.size());
  const bool areVersions = std::ranges::all_of(
      byNextWord, [](const auto& group) { return group.first.empty() || meansVersion(group.first); });
  if (byNextWord.size() > 1 && (areVersions || areSeveralPieces(byNextWord, prefix.size()))) {
    for (const auto& [word, some] : byNextWord) addGroups(some, groups);
  } else if (areVersions) {
    // Files of the same name, such as `boss` and `boss_loop`, hold the same music.
    for (const Part& part : parts) groups.push_back({{part}, prefix});
  } else {
    groups.push_back({parts, prefix});
  }
}

bool isNamedAsInstrument(const Part& part) {
  const auto word = std::ranges::find_if(
      part.words, [](const std::string& each) { return each.find_first_not_of("0123456789") != std::string::npos; });
  return word != part.words.end() && meansInstrument(*word);
}

}  // namespace

std::vector<StemGroup> groupStems(const std::vector<Part>& parts) {
  std::map<std::pair<int, Frames>, std::vector<Part>> byLength;
  for (const Part& part : parts) {
    byLength[{part.file->info.format.sampleRate, part.file->info.format.frames}].push_back(part);
  }
  std::vector<StemGroup> groups;
  for (const auto& [length, some] : byLength) {
    // As in `Boss/Drums.wav`, the folder may be the prefix.
    const bool fillsItsFolder = byLength.size() == 1 && folderOfPiece(*some.front().file) != nullptr;
    if (fillsItsFolder || 2 * std::ranges::count_if(some, isNamedAsInstrument) > std::ssize(some)) {
      addGroups(some, groups);
    } else {
      for (const auto& [word, withPrefix] : byWordAt(some, 0)) addGroups(withPrefix, groups);
    }
  }
  return groups;
}

bool haveOneLength(const FoundFile& first, const FoundFile& second) {
  return first.info.format.sampleRate == second.info.format.sampleRate &&
         first.info.format.frames == second.info.format.frames;
}

const FileName* folderOfPiece(const FoundFile& file) {
  for (const FileName& folder : file.folders) {
    if (std::ranges::all_of(folder.words, meansStorage)) continue;
    const auto isGeneral = [](const std::string& word) { return meansMusic(word) || meansSounds(word); };
    return std::ranges::all_of(folder.words, isGeneral) ? nullptr : &folder;
  }
  return nullptr;
}

}  // namespace segue::tool
