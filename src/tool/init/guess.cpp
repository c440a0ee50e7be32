#include "tool/init/guess.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <span>
#include <tuple>
#include <utility>

#include "segue/base/limits.hpp"
#include "tool/init/stem_groups.hpp"
#include "tool/init/vocabulary.hpp"
#include "tool/io/wording.hpp"

namespace segue::tool {
namespace {

// Between the first of these and the last, a file's folder, tempo and fellows have a say.
constexpr double kShortestTrackSeconds = 2;
constexpr double kShortestStemSeconds = 4;
constexpr double kUsualTrackSeconds = 8;
constexpr double kLongestSoundSeconds = 30;
/// An MP3 is this much longer than its master, at most.
constexpr double kPaddingSeconds = 0.2;

Part partOf(const FoundFile& file) {
  Part part{&file, file.name.words};
  part.isIntro = std::erase(part.words, "intro") > 0;
  part.isLoop = !part.isIntro && std::erase(part.words, "loop") > 0;
  return part;
}

bool startsWith(const Words& words, const Words& prefix) {
  return std::ranges::mismatch(words, prefix).in2 == prefix.end();
}

/// `hit_01` and `hit2` are both `hit`.
Words withoutNumber(Words words) {
  if (words.empty()) return words;
  words.back().resize(words.back().find_last_not_of("0123456789") + 1);
  if (words.back().empty()) words.pop_back();
  return words;
}

std::pair<double, const char*> tempoOf(const FoundFile& file) {
  if (file.name.bpm > 0) return {file.name.bpm, "its name"};
  if (file.bpmInTags > 0) return {file.bpmInTags, "its tags"};
  for (const FileName& folder : file.folders) {
    if (folder.bpm > 0) return {folder.bpm, "its folder's name"};
  }
  return {0, ""};
}

bool leadsInto(const Part& intro, const Part& other) {
  if (!intro.isIntro || other.isIntro) return false;
  if (intro.file->info.format.sampleRate != other.file->info.format.sampleRate) return false;
  if (other.isLoop) return startsWith(other.words, intro.words);
  return other.words == intro.words && other.file->seconds() >= kShortestTrackSeconds;
}

bool isMusic(const Part& part, const std::vector<Part>& fellows) {
  const FoundFile& file = *part.file;
  if (std::ranges::any_of(fellows, [&](const Part& intro) { return leadsInto(intro, part); })) return true;
  const double seconds = file.seconds();
  if (seconds < kShortestTrackSeconds || seconds >= kLongestSoundSeconds) return seconds >= kLongestSoundSeconds;
  for (const FileName& folder : file.folders) {
    if (std::ranges::any_of(folder.words, meansMusic)) return true;
    if (std::ranges::any_of(folder.words, meansSounds)) return false;
  }
  const auto isFellowStem = [&](const Part& other) {
    return haveOneLength(file, *other.file) && withoutNumber(other.words) != withoutNumber(part.words);
  };
  return seconds >= kUsualTrackSeconds || tempoOf(file).first > 0 ||
         (seconds >= kShortestStemSeconds && std::ranges::any_of(fellows, isFellowStem));
}

std::string withoutExtension(const FoundFile& file) { return inLowerCase(file.path.substr(0, file.path.rfind('.'))); }

/// Guesses at the files of one folder.
class FolderGuesser {
 public:
  FolderGuesser(const FileName& rootName, Guess& guess) : rootName_(rootName), guess_(guess) {}

  void run(const std::vector<const FoundFile*>& files) {
    const std::vector<Part> parts = withoutTwins(files);
    std::vector<Part> intros;
    std::vector<Part> music;
    std::vector<Part> sounds;
    for (const Part& part : parts) {
      const bool isIntro = std::ranges::any_of(parts, [&](const Part& other) { return leadsInto(part, other); });
      (isIntro ? intros : (isMusic(part, parts) ? music : sounds)).push_back(part);
    }
    std::vector<StemGroup> groups = groupStems(music);
    // An intro goes to `boss_loop` sooner than to `boss`.
    std::ranges::stable_partition(groups, [](const StemGroup& group) { return group.parts.front().isLoop; });
    for (StemGroup& group : groups) addTrack(std::move(group), intros);
    for (const Part& intro : intros) {
      std::vector<Part> none;
      isMusic(intro, {}) ? addTrack({{intro}, intro.words}, none) : sounds.push_back(intro);
    }
    addSounds(sounds);
  }

 private:
  /// Of `boss.wav` and `boss.ogg`, only the better is kept.
  std::vector<Part> withoutTwins(std::vector<const FoundFile*> files) {
    std::ranges::stable_partition(files, [](const FoundFile* file) { return file->isLossless; });
    std::map<std::string, const FoundFile*> byName;
    std::vector<Part> parts;
    for (const FoundFile* file : files) {
      const FoundFile* twin = byName.try_emplace(withoutExtension(*file), file).first->second;
      if (twin == file || std::abs(twin->seconds() - file->seconds()) > kPaddingSeconds) {
        parts.push_back(partOf(*file));
      } else {
        guess_.leftOut.push_back({file, "it is taken for a copy of " + twin->path});
      }
    }
    std::ranges::sort(parts, {}, [](const Part& part) { return part.file->path; });
    return parts;
  }

  void leaveOutSurplus(StemGroup& group) {
    const auto isFullMix = [&](const Part& part) {
      const auto own = std::span(part.words).subspan(group.prefix.size());
      return !own.empty() && std::ranges::all_of(own, meansFullMix);
    };
    const bool hasStems = std::ssize(group.parts) - std::ranges::count_if(group.parts, isFullMix) >= 2;
    std::vector<Part> kept;
    for (const Part& part : group.parts) {
      if (hasStems && isFullMix(part)) {
        guess_.leftOut.push_back({part.file, "it is taken for the mix of the stems beside it"});
      } else if (kept.size() == kMaxStems) {
        guess_.leftOut.push_back({part.file, "a track has at most " + countOf(kMaxStems, "stem")});
      } else {
        kept.push_back(part);
      }
    }
    group.parts = std::move(kept);
  }

  /// Gives the stem an intro that has these words, if one fits, and takes that out of `intros`.
  static void takeIntro(GuessedTrack& track, std::size_t index, const Words& words, std::vector<Part>& intros) {
    GuessedStem& stem = track.stems[index];
    const auto fits = [&](const Part& intro) {
      const auto agrees = [&](const GuessedStem& other) {
        return other.intro == nullptr || haveOneLength(*other.intro, *intro.file);
      };
      return intro.words == words && leadsInto(intro, partOf(*stem.file)) && std::ranges::all_of(track.stems, agrees);
    };
    const auto intro = std::ranges::find_if(intros, fits);
    if (stem.intro != nullptr || intro == intros.end()) return;
    stem.intro = intro->file;
    intros.erase(intro);
  }

  void addTrack(StemGroup group, std::vector<Part>& intros) {
    // The first stem gives the track its loop tags.
    std::ranges::stable_sort(group.parts, {}, [&](const Part& part) {
      return std::pair(!part.file->hasLoopTags(), part.words != group.prefix);
    });
    leaveOutSurplus(group);
    const Part& first = group.parts.front();
    GuessedTrack track{.name = {}, .stems = {}, .hasOwnFile = first.words == group.prefix};
    for (const Part& part : group.parts) track.stems.push_back({part.file});
    for (std::size_t index = 0; index < group.parts.size(); ++index) {
      takeIntro(track, index, group.parts[index].words, intros);
    }
    takeIntro(track, 0, group.prefix, intros);
    for (const GuessedStem& stem : track.stems) {
      for (const FoundFile* file : {stem.file, stem.intro}) {
        if (file != nullptr && track.bpm == 0) std::tie(track.bpm, track.bpmSource) = tempoOf(*file);
      }
    }
    const bool isOneFile = track.stems.size() == 1 && track.stems.front().intro == nullptr;
    track.name = nameFor(isOneFile && !group.prefix.empty() ? first.file->name.words : group.prefix, *first.file);
    guess_.tracks.push_back(std::move(track));
  }

  void addSounds(const std::vector<Part>& parts) {
    std::map<Words, std::vector<const FoundFile*>> variations;
    for (const Part& part : parts) variations[withoutNumber(part.file->name.words)].push_back(part.file);
    for (const auto& [words, files] : variations) {
      const auto isNumbered = [&stem = words](const FoundFile* file) { return file->name.words != stem; };
      if (files.size() > 1 && std::ranges::any_of(files, isNumbered)) {
        addSound(words, files);
      } else {
        for (const FoundFile* file : files) addSound(file->name.words, {file});
      }
    }
  }

  void addSound(const Words& words, const std::vector<const FoundFile*>& files) {
    const auto loops = [](const FoundFile* file) { return partOf(*file).isLoop || file->hasLoopTags(); };
    guess_.sounds.push_back({nameFor(words, *files.front()), files, std::ranges::all_of(files, loops)});
  }

  [[nodiscard]] std::string nameFor(const Words& words, const FoundFile& file) const {
    if (!words.empty()) return joinWords(words);
    const FileName* folder = folderOfPiece(file);
    if (folder == nullptr) folder = file.folders.empty() ? &rootName_ : &file.folders.front();
    return folder->words.empty() ? "untitled" : joinWords(folder->words);
  }

  const FileName& rootName_;
  Guess& guess_;
};

const FoundFile& firstFileOf(const GuessedTrack& track) { return *track.stems.front().file; }
const FoundFile& firstFileOf(const GuessedSound& sound) { return *sound.files.front(); }

/// Entries that share a name get their folder's in front, and then a number.
template <typename Entry>
void makeNamesUnique(std::vector<Entry>& entries) {
  std::map<std::string, std::set<std::string>> foldersByName;
  const auto folderOf = [](const Entry& entry) {
    const FoundFile& file = firstFileOf(entry);
    return file.folders.empty() ? std::string() : joinWords(file.folders.front().words);
  };
  for (const Entry& entry : entries) foldersByName[entry.name].insert(folderOf(entry));
  std::multiset<std::string> wanted;
  for (Entry& entry : entries) {
    const std::string folder = folderOf(entry);
    const bool takesFolder = foldersByName[entry.name].size() > 1 && !folder.empty() && folder != entry.name;
    if (takesFolder) entry.name = folder + '_' + entry.name;
    wanted.insert(entry.name);
  }
  std::set<std::string> taken;
  for (Entry& entry : entries) {
    const std::string plain = entry.name;
    for (int number = 2; taken.contains(entry.name) || (entry.name != plain && wanted.contains(entry.name)); ++number) {
      entry.name = plain + '_' + std::to_string(number);
    }
    taken.insert(entry.name);
  }
  std::ranges::sort(entries, {}, &Entry::name);
}

}  // namespace

Guess guessBank(const std::vector<FoundFile>& files, const FileName& folderName) {
  std::map<std::string, std::vector<const FoundFile*>> byFolder;
  for (const FoundFile& file : files) byFolder[file.path.substr(0, file.path.rfind('/') + 1)].push_back(&file);
  Guess guess;
  for (const auto& [folder, some] : byFolder) FolderGuesser(folderName, guess).run(some);
  makeNamesUnique(guess.tracks);
  makeNamesUnique(guess.sounds);
  return guess;
}

}  // namespace segue::tool
