#include "segue/director/preloader.hpp"

#include <algorithm>
#include <set>

#include "segue/bank/nesting.hpp"
#include "segue/director/bank_files.hpp"

namespace segue {
namespace {

/// A sound may have the name of a track, and the name then stands for both.
void forEachFileOf(const Bank& bank, const std::string& name, const FileVisitor& visit) {
  forEachFileOfMusic(bank, name, visit);
  forEachFileOfSound(bank, name, visit);
}

bool isKnown(const Bank& bank, const std::string& name) { return defines(bank, NameKind::musicOrSound, name); }

}  // namespace

void Preloader::preload(const std::vector<std::string>& names) {
  assets_.allowRetries();
  for (const std::string& name : names) {
    // What the bank lacks may be in the one that is loading.
    if (!banks_.require(NameKind::musicOrSound, name) && !banks_.isLoading()) continue;
    const auto preload = hold(name);
    if (!std::exchange(preload->second.isUnannounced, true)) unannounced_.push_back(preload);
  }
}

Preloader::Preload Preloader::hold(const std::string& name) {
  HeldAssets files;
  forEachFileOf(banks_.bank(), name, [&](const FileUse& file) { files.push_back(assets_.get(file, Need::preload)); });
  for (const std::string_view member : namesWithin(banks_.bank(), name))
    holdersByMember_[std::string(member)].insert(name);
  const Preload preload = heldByName_.try_emplace(name).first;
  preload->second.files = std::move(files);
  readyCountSeen_.reset();
  return preload;
}

void Preloader::unload(const std::vector<std::string>& names) {
  for (const std::string& name : names) {
    const auto preload = heldByName_.find(name);
    if (preload == heldByName_.end()) {
      banks_.require(NameKind::musicOrSound, name);
      continue;
    }
    if (preload->second.isUnannounced) std::erase(unannounced_, preload);
    heldByName_.erase(preload);
  }
}

void Preloader::findFilesAgain() {
  for (const auto& [name, held] : heldByName_) hold(name);
}

void Preloader::onDefined(const Bank& fragment) {
  std::set<std::string> affected;
  const auto addHoldersOf = [&](const auto& entries) {
    for (const auto& [name, definition] : entries) {
      const auto holders = holdersByMember_.find(name);
      if (holders != holdersByMember_.end()) affected.insert(holders->second.begin(), holders->second.end());
    }
  };
  addHoldersOf(fragment.tracks);
  addHoldersOf(fragment.playlists);
  addHoldersOf(fragment.sounds);
  for (const std::string& name : affected) {
    if (heldByName_.contains(name)) hold(name);
  }
}

void Preloader::reconcile() {
  if (std::exchange(readyCountSeen_, assets_.readyCount()) == assets_.readyCount()) return;
  std::erase_if(unannounced_, [this](Preload preload) {
    auto& [name, held] = *preload;
    const Bank& bank = banks_.bank();
    const auto isReady = [](const auto& file) { return file->state == Asset::State::ready && !file->isCutShort; };
    if (!std::ranges::all_of(held.files, isReady) || !isKnown(bank, name)) return false;
    held.isUnannounced = false;
    announce_({.type = EventType::loaded,
               .track = defines(bank, NameKind::music, name) ? name : "",
               .sound = defines(bank, NameKind::sound, name) ? name : ""});
    return true;
  });
}

Loading Preloader::progressOf(const std::vector<std::string>& names) const {
  const Bank& bank = banks_.bank();
  std::set<const Asset*> files = names.empty() ? assets_.allHeld() : std::set<const Asset*>();
  const auto add = [&](const FileUse& file) { files.insert(assets_.findHeld(file)); };
  for (const std::string& name : names) {
    forEachFileOf(bank, name, add);
    if (!name.empty()) continue;
    for (const auto& [sound, definition] : bank.sounds) {
      if (definition.load == SoundLoading::withBank) forEachFileOfSound(bank, sound, add);
    }
  }
  files.erase(nullptr);

  Loading progress{.filesExpected = static_cast<int>(files.size())};
  // A bank that could not be read is a file that has failed.
  if (!banks_.isLoading() && !banks_.hasFile()) {
    progress.filesDone = progress.filesFailed = 1;
    ++progress.filesExpected;
  }
  std::uint64_t sized = 0;
  std::vector<std::uint64_t> leastOfUnsized;
  for (const Asset* file : files) {
    if (file->state != Asset::State::loading) ++progress.filesDone;
    if (file->state == Asset::State::failed || file->isCutShort) {
      ++progress.filesFailed;
      continue;
    }
    progress.bytesDone += file->arrivedBytes;
    const auto size = file->state == Asset::State::ready ? file->arrivedBytes : loads_.sizeOf(file->load);
    if (size) {
      progress.bytesExpected += std::max(*size, file->arrivedBytes);
      ++sized;
    } else {
      leastOfUnsized.push_back(std::max(file->arrivedBytes + 1, loads_.guessedSizeOf(file->load)));
    }
  }
  const std::uint64_t mean = sized > 0 ? progress.bytesExpected / sized : 0;
  for (const std::uint64_t least : leastOfUnsized) progress.bytesExpected += std::max(mean, least);
  progress.done = !banks_.isLoading() && progress.filesDone == progress.filesExpected;
  return progress;
}

}  // namespace segue
