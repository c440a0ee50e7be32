#include "segue/engine/player_opener.hpp"

#include <utility>

namespace segue {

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
  while (!opening->hasFailed && opening->sources.size() < opening->files.size()) {
    const std::shared_ptr<EncodedFile>& file = opening->files[opening->sources.size()];
    if (auto decoded = file->decoded.lock()) {
      opening->sources.emplace_back(std::move(decoded));
      continue;
    }
    const FileRange loop{layout.loop.start, layout.loop.end <= layout.arrived ? layout.loop.end : layout.loop.start};
    return [opening, view = file->view(), loop] {
      std::optional<Source> source = Source::open(view, loop);
      opening->hasFailed = !source;
      if (source) opening->sources.push_back(std::move(*source));
    };
  }
  return {};
}

void PlayerOpener::finish(Opening& opening) {
  if (opening.hasFailed) return onOpened_(opening.spec, nullptr);
  if (opening.filter) filtersByFileRate_[opening.spec.layout.sampleRate] = opening.filter;
  for (std::size_t stem = 0; stem < opening.files.size(); ++stem) {
    opening.files[stem]->decoded = opening.sources[stem].wholeFile();
  }
  onOpened_(opening.spec, std::make_shared<Player>(opening.spec, std::move(opening.sources), std::move(opening.filter),
                                                   outputRate_, reporter_));
}

}  // namespace segue
