#pragma once

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <vector>

#include "segue/base/job.hpp"
#include "segue/engine/encoded_file.hpp"
#include "segue/engine/player.hpp"

namespace segue {

/// Gets players ready, in the order asked. Designing a resampler's filter and opening a decoder are slow, so each is a
/// job of its own: in a worklet, jobs share the audio thread and must fit between its quanta. What an open player has
/// already is shared, and takes no job.
class PlayerOpener {
 public:
  /// Given null if a file could not be decoded.
  using OnOpened = std::function<void(const PlayerSpec&, std::shared_ptr<Player>)>;

  PlayerOpener(int outputRate, Reporter& reporter, std::function<void(Job)> runJob, OnOpened onOpened);

  /// `files` has one for each stem, followed by its intro if it has one.
  void open(const PlayerSpec& spec, std::vector<std::shared_ptr<EncodedFile>> files);

 private:
  struct Opening {
    PlayerSpec spec;
    std::vector<std::shared_ptr<EncodedFile>> files;
    std::shared_ptr<const SincTable> filter{};
    std::vector<Source> sources{};  ///< One for each file, and then again for each further pass that can sound at once.
    bool hasFailed = false;
  };

  void work();
  /// Empty if the opening needs no more.
  [[nodiscard]] std::function<void()> nextSlowStep(const std::shared_ptr<Opening>& opening);
  void finish(Opening& opening);

  int outputRate_;
  Reporter& reporter_;
  std::function<void(Job)> runJob_;
  OnOpened onOpened_;
  std::deque<std::shared_ptr<Opening>> openings_;
  bool isJobRunning_ = false;
  std::map<int, std::weak_ptr<const SincTable>> filtersByFileRate_;
  /// Lets a job that outlives the engine find that out.
  std::shared_ptr<PlayerOpener*> self_ = std::make_shared<PlayerOpener*>(this);
};

}  // namespace segue
