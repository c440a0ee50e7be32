#include "segue/engine/player_opener.hpp"

#include <algorithm>
#include <utility>

namespace segue {
namespace {

/// How one source will be read, in its own file's frames.
struct Reading {
  FileRange loop;  ///< Empty, at its start, while its end has yet to arrive.
  FileFrames first;
};

/// `index` counts the opening's sources.
Reading readingOf(const PlayerSpec& spec, std::size_t index, int outputRate) {
  std::vector<FileFrames> origins;
  for (const StemSpec& stem : std::span(spec.stems).first(spec.stemCount)) {
    origins.push_back(spec.layout.introLength);
    if (stem.intro != AssetId::none) origins.emplace_back();
  }
  const TrackLayout& layout = spec.layout;
  const auto inFile = [&](FileFrames frame) { return std::max(frame - origins[index % origins.size()], FileFrames()); };
  const FileFrames loopStart = inFile(layout.passesOverlap ? layout.introLength : layout.loop.start);
  const bool hasWholeLoop = layout.loop.end <= layout.arrived && !layout.passesOverlap;
  const FileFrames lookBack(SpeedFilter::reachFor(stepBetween(layout.sampleRate, outputRate)).count());
  const bool isReadFirst = index < origins.size() && !spec.isExtension;
  return {{loopStart, hasWholeLoop ? inFile(layout.loop.end) : loopStart},
          isReadFirst ? inFile(spec.startFrame - lookBack) : FileFrames()};
}

std::vector<StemSources> groupByStem(std::vector<Source> sources, const PlayerSpec& spec) {
  std::vector<StemSources> stems(spec.stemCount);
  for (std::size_t next = 0, stem = 0; next < sources.size(); stem = (stem + 1) % stems.size()) {
    JoinedSources& joined = stems[stem].emplace_back(JoinedSources{std::move(sources[next++])});
    if (spec.stems[stem].intro != AssetId::none) joined.intro = std::move(sources[next++]);
  }
  return stems;
}

}  // namespace

PlayerOpener::PlayerOpener(int outputRate, Reporter& reporter, std::function<void(Job)> runJob, OnOpened onOpened)
    : outputRate_(outputRate), reporter_(reporter), runJob_(std::move(runJob)), onOpened_(std::move(onOpened)) {}

void PlayerOpener::open(const PlayerSpec& spec, std::vector<std::shared_ptr<EncodedFile>> files) {
  openings_.push_back(std::make_shared<Opening>(Opening{spec, std::move(files)}));
  work();
}

void PlayerOpener::work() {
  while (!isJobRunning_ && !openings_.empty()) {
    if (auto step = nextSlowStep(openings_.front())) {
      isJobRunning_ = true;
      runJob_([step = std::move(step), self = std::weak_ptr(self_)]() -> Completion {
        step();
        return [self] {
          const auto opener = self.lock();
          if (!opener) return;
          (*opener)->isJobRunning_ = false;
          (*opener)->work();
        };
      });
    } else {
      finish(*openings_.front());
      openings_.pop_front();
    }
  }
}

// A step runs without the lock. It touches only its opening, which nothing else does until the job is complete.
std::function<void()> PlayerOpener::nextSlowStep(const std::shared_ptr<Opening>& opening) {
  const TrackLayout& layout = opening->spec.layout;
  if (layout.sampleRate != outputRate_) {
    if (!opening->filter) opening->filter = filtersByFileRate_[layout.sampleRate].lock();
    if (!opening->filter) {
      return [opening, step = stepBetween(layout.sampleRate, outputRate_)] {
        opening->filter = std::make_shared<const SincTable>(SincTable::forMusic(step));
      };
    }
  }
  while (!opening->hasFailed && opening->sources.size() < opening->files.size() * layout.passesAtOnce()) {
    const std::shared_ptr<EncodedFile>& file = opening->files[opening->sources.size() % opening->files.size()];
    if (auto decoded = file->decoded.lock()) {
      opening->sources.emplace_back(std::move(decoded));
      continue;
    }
    return [opening, view = file->view(), reading = readingOf(opening->spec, opening->sources.size(), outputRate_)] {
      std::optional<Source> source = Source::open(view, reading.loop);
      if (source) source->moveTo(reading.first);
      opening->hasFailed = !source;
      if (source) opening->sources.push_back(std::move(*source));
    };
  }
  return {};
}

void PlayerOpener::finish(Opening& opening) {
  if (opening.hasFailed) return onOpened_(opening.spec, nullptr);
  if (opening.filter) filtersByFileRate_[opening.spec.layout.sampleRate] = opening.filter;
  for (std::size_t file = 0; file < opening.files.size(); ++file) {
    opening.files[file]->decoded = opening.sources[file].wholeFile();
  }
  onOpened_(opening.spec, std::make_shared<Player>(opening.spec, groupByStem(std::move(opening.sources), opening.spec),
                                                   std::move(opening.filter), outputRate_, reporter_));
}

}  // namespace segue
