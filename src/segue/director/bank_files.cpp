#include "segue/director/bank_files.hpp"

#include "segue/bank/nesting.hpp"

namespace segue {
namespace {

// Where a file's size cannot be known without asking for it, the click is tried first and loops last.
constexpr std::size_t kGuessedSoundBytes = std::size_t{64} << 10;
constexpr std::size_t kGuessedLoopOrTrackBytes = std::size_t{1} << 20;

}  // namespace

void forEachFileOfSound(const Bank& bank, const std::string& name, const FileVisitor& visit,
                        std::optional<bool> loops) {
  const auto found = bank.sounds.find(name);
  if (found == bank.sounds.end()) return;
  const SoundDefinition& sound = found->second;
  std::size_t guessedBytes = sound.loop ? kGuessedLoopOrTrackBytes : kGuessedSoundBytes;
  if (bank.buttons && bank.buttons->sound == name) guessedBytes = 0;
  const bool isOnDemand = sound.load == SoundLoading::onDemand || loops.value_or(sound.loop) != sound.loop;
  for (const std::string& file : sound.files) {
    visit({loops.value_or(sound.loop) ? AssetKind::loopingSound : AssetKind::sound, file, name, isOnDemand,
           guessedBytes});
  }
}

void forEachFileOfMusic(const Bank& bank, const std::string& name, const FileVisitor& visit) {
  for (const std::string_view each : namesWithin(bank, name)) {
    const auto track = bank.tracks.find(each);
    if (track == bank.tracks.end()) continue;
    for (const StemDefinition& stem : track->second.stems) {
      if (!stem.intro.empty()) visit(fileOfTrack(stem.intro, track->first));
      visit(fileOfTrack(stem.file, track->first));
    }
  }
}

FileUse fileOfTrack(const std::string& path, const std::string& track) {
  return {AssetKind::track, path, track, /*isOnDemand=*/true, kGuessedLoopOrTrackBytes};
}

}  // namespace segue
