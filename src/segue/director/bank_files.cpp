#include "segue/director/bank_files.hpp"

namespace segue {
namespace {

// Where a file's size cannot be known without asking for it, the click is tried first and loops last.
constexpr std::size_t kGuessedSoundBytes = std::size_t{64} << 10;
constexpr std::size_t kGuessedLoopOrTrackBytes = std::size_t{1} << 20;

void forEachFileOfTrack(const Bank& bank, const std::string& name, const FileVisitor& visit) {
  const auto track = bank.tracks.find(name);
  if (track == bank.tracks.end()) return;
  for (const StemDefinition& stem : track->second.stems) {
    visit({AssetKind::track, stem.file, name, /*isOnDemand=*/true, kGuessedLoopOrTrackBytes});
  }
}

}  // namespace

void forEachFileOfSound(const Bank& bank, const std::string& name, const FileVisitor& visit) {
  const auto found = bank.sounds.find(name);
  if (found == bank.sounds.end()) return;
  const SoundDefinition& sound = found->second;
  std::size_t guessedBytes = sound.loop ? kGuessedLoopOrTrackBytes : kGuessedSoundBytes;
  if (bank.buttons && bank.buttons->sound == name) guessedBytes = 0;
  for (const std::string& file : sound.files) {
    visit({sound.loop ? AssetKind::loopingSound : AssetKind::sound, file, name, sound.load == SoundLoading::onDemand,
           guessedBytes});
  }
}

void forEachFileOfMusic(const Bank& bank, const std::string& name, const FileVisitor& visit) {
  const auto playlist = bank.playlists.find(name);
  if (playlist == bank.playlists.end()) return forEachFileOfTrack(bank, name, visit);
  for (const std::string& track : playlist->second.tracks) forEachFileOfTrack(bank, track, visit);
}

}  // namespace segue
