#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <span>
#include <vector>

#include "platform-web/worklet/protocol.hpp"
#include "segue/engine/engine.hpp"

namespace segue::web {

/// An engine that has only the audio thread to live on. What would be a loader thread's work, copying assets in and
/// opening players, is done a little after each quantum. Plans do not wait for it, and an effect only for its own clip.
class PacedEngine {
 public:
  /// Copies the next bytes of the oldest asset that is still outside the module's memory.
  using TakeAsset = std::function<void(void* destination, std::size_t size)>;

  PacedEngine(int sampleRate, TakeAsset takeAsset);

  /// A `Call`, and what follows it.
  void receive(std::span<const std::uint8_t> message);
  void render(float* interleavedStereo, std::size_t frames);
  /// Does all the work that is waiting, however long it takes.
  void catchUp();
  /// Empty unless something has happened, or the last status has grown old. Valid until the next call.
  [[nodiscard]] std::span<const std::uint8_t> takeReport();

 private:
  /// A voice whose clip is still being copied in.
  struct WaitingVoice {
    StartVoice start;
    Frames deadline = 0;
  };

  void runNextJob();
  /// Carries out waiting calls until one needs a job, or the bytes have been copied.
  void workThroughCalls(std::size_t maxBytes);
  /// True once `asset` has `size` bytes.
  template <typename Element>
  bool fill(std::vector<Element>& asset, std::size_t size, std::size_t& bytesLeft);
  bool finish(const Call& call, std::size_t& bytesLeft);
  void startVoice(const StartVoice& start);
  void controlVoice(const ControlVoice& control);
  /// Null unless it is still to be copied.
  [[nodiscard]] const AddClip* incomingClip(AssetId id) const;
  void startWaitingVoices();

  TakeAsset takeAsset_;
  std::deque<Job> jobs_;
  Engine engine_;
  std::deque<Call> calls_;
  std::vector<WaitingVoice> waitingVoices_;
  Plan plan_;
  Bytes incomingFile_;
  std::vector<float> incomingSamples_;
  Frames frame_ = 0;
  Frames framesSinceJob_ = 0;
  Frames framesSinceReport_ = kForever;
  std::uint32_t planReported_ = 0;
  Bytes report_;
};

}  // namespace segue::web
